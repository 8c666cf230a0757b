package dev.dynaloom.internal.wire;

import static dev.dynaloom.internal.wire.Reply.conflict;
import static dev.dynaloom.internal.wire.Reply.lost;
import static dev.dynaloom.internal.wire.Reply.throttled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dynaloom.internal.flow.Flow;
import java.net.ConnectException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import software.amazon.awssdk.auth.credentials.AnonymousCredentialsProvider;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.SdkResponse;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.core.exception.NonRetryableException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.retry.RetryMode;
import software.amazon.awssdk.core.retry.RetryPolicy;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

@Timeout(60)
class LostRepliesTest {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Reply SERVER_ERROR = Reply.error(500, "InternalServerError");

  private enum Applied {
    NO,
    LAST_MAY_HAVE,
    EARLIER_MAY_HAVE;

    static Applied of(Attempts attempts) {
      if (!attempts.mayHaveApplied()) {
        return NO;
      }
      return attempts.earlierMayHaveApplied() ? EARLIER_MAY_HAVE : LAST_MAY_HAVE;
    }
  }

  private record Outcome(Class<?> failure, int requests, Applied applied) {}

  private static Outcome put(Rig rig, boolean resend, Reply... script) {
    rig.server.script(script);
    Attempts attempts = new Attempts(resend);
    Throwable failure = catchThrowable(() -> rig.run(rig.putting(attempts)));
    return new Outcome(
        failure == null ? null : failure.getClass(), rig.requests(), Applied.of(attempts));
  }

  @ParameterizedTest
  @CsvSource({
    "APACHE,STREAMED", "URL_CONNECTION,STREAMED", "NETTY,STREAMED", "APACHE,FORCED_MAP",
    "NETTY,FORCED_MAP", "APACHE,NO_INTERCEPTOR", "NETTY,NO_INTERCEPTOR", "APACHE,WRAPPED",
    "APACHE,OPAQUE", "NETTY,OPAQUE"
  })
  void tellsThrottlingFromLossAndRepeatsOnlyWhatIsSafe(Rig.Http http, Rig.Mode mode) {
    Class<?> conflict = ConditionalCheckFailedException.class;
    try (Rig rig = new Rig(http, mode).start()) {
      assertThat(put(rig, true, throttled(), conflict()))
          .isEqualTo(new Outcome(conflict, 2, Applied.NO));
      assertThat(put(rig, true, lost(), conflict()))
          .isEqualTo(new Outcome(conflict, 2, Applied.EARLIER_MAY_HAVE));
      assertThat(put(rig, true, SERVER_ERROR, throttled(), throttled(), throttled()))
          .isEqualTo(
              new Outcome(
                  ProvisionedThroughputExceededException.class, 4, Applied.EARLIER_MAY_HAVE));
      assertThat(put(rig, false, throttled(), throttled()))
          .isEqualTo(new Outcome(null, 3, Applied.LAST_MAY_HAVE));
      for (Reply ambiguous :
          List.of(
              lost(), SERVER_ERROR, Reply.error(408, "RequestTimeout"), Reply.cut(Samples.OLD))) {
        assertThat(put(rig, false, throttled(), ambiguous))
            .isEqualTo(new Outcome(NonRetryableException.class, 2, Applied.LAST_MAY_HAVE));
      }
      assertThat(put(rig, false, Reply.wrongCrc(Samples.OLD)))
          .matches(outcome -> outcome.failure() != null && outcome.requests() == 1)
          .returns(Applied.LAST_MAY_HAVE, Outcome::applied);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"STREAMED", "NO_INTERCEPTOR", "OPAQUE"})
  @SuppressWarnings("deprecation")
  void holdsUnderEveryRetryConfigurationAndKeepsIt(Rig.Mode mode) {
    RetryPolicy twoAttempts = RetryPolicy.builder().numRetries(1).build();
    var retryAnything = Rig.retriesAfter(Duration.ZERO).toBuilder().retryOnException(e -> true);
    List<Consumer<ClientOverrideConfiguration.Builder>> configurations =
        List.of(
            client -> {},
            client -> client.retryStrategy(RetryMode.LEGACY),
            client -> client.retryStrategy(RetryMode.ADAPTIVE_V2),
            client -> client.retryPolicy(RetryMode.ADAPTIVE),
            client -> client.retryPolicy(twoAttempts),
            client -> client.retryStrategy(retry -> retry.maxAttempts(7)),
            client -> client.retryStrategy(retryAnything.build()));
    configurations.forEach(
        retries -> {
          Rig rig = new Rig(Rig.Http.APACHE, mode);
          rig.retries = retries;
          try (rig) {
            rig.start().blocking.getItem(get -> get.tableName(Samples.TABLE).key(Samples.KEY));
            String plain = rig.server.received.get(0).headers().get("amz-sdk-request");

            assertThat(put(rig, false, lost()))
                .isEqualTo(new Outcome(NonRetryableException.class, 1, Applied.LAST_MAY_HAVE));
            assertThat(rig.server.received.get(0).headers())
                .containsEntry("amz-sdk-request", plain);
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void aRefusedConnectionAppliedNothing(Rig.Http http) throws Exception {
    try (Rig rig = new Rig(http).start()) {
      rig.server.refuseConnections();

      assertThat(put(rig, true)).isEqualTo(new Outcome(SdkClientException.class, 0, Applied.NO));
      assertThat(put(rig, false)).isEqualTo(new Outcome(SdkClientException.class, 0, Applied.NO));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"APACHE", "NETTY"})
  void aFailedConnectionAfterTheReplyIsNotTheWrites(Rig.Http http) {
    ExecutionInterceptor decrypting =
        new ExecutionInterceptor() {
          @Override
          public SdkResponse modifyResponse(
              Context.ModifyResponse context, ExecutionAttributes attributes) {
            throw SdkClientException.create("No key service.", new ConnectException());
          }
        };
    Rig rig = new Rig(http);
    rig.retries = client -> client.retryStrategy(AwsRetryStrategy.doNotRetry());
    rig.overrides = client -> client.addExecutionInterceptor(decrypting);
    try (rig) {
      assertThat(put(rig.start(), false))
          .isEqualTo(new Outcome(SdkClientException.class, 1, Applied.LAST_MAY_HAVE));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"APACHE", "NETTY"})
  void anUnsignedWriteIsNotRepeatedEither(Rig.Http http) {
    Rig rig = new Rig(http);
    rig.credentials = AnonymousCredentialsProvider.create();
    try (rig) {
      assertThat(put(rig.start(), false, lost()))
          .isEqualTo(new Outcome(NonRetryableException.class, 1, Applied.LAST_MAY_HAVE));
    }
  }

  @ParameterizedTest
  @EnumSource
  void refusedConnectionsDoNotHideAnEarlierLoss(Rig.Http http) {
    try (Rig rig = new Rig(http).start()) {
      Reply crash =
          out -> {
            rig.server.refuseConnections();
            return false;
          };

      assertThat(put(rig, true, crash))
          .isEqualTo(new Outcome(SdkClientException.class, 1, Applied.EARLIER_MAY_HAVE));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"APACHE", "NETTY"})
  void anExhaustedPoolAppliedNothing(Rig.Http http) throws Exception {
    Rig rig = new Rig(http);
    rig.poolTimeout = Duration.ofMillis(100);
    try (rig) {
      rig.start().server.script(Reply.never());
      CompletableFuture<?> hog = CompletableFuture.completedFuture(null);
      while (!rig.server.awaitRequest(Duration.ofMillis(10))) {
        // On a busy machine the first connection may itself take longer than the timeout.
        hog = hog.isDone() ? rig.fork(rig.putting(new Attempts(true))) : hog;
      }

      for (boolean resend : new boolean[] {true, false}) {
        assertThat(put(rig, resend))
            .matches(outcome -> outcome.failure() != null)
            .returns(Applied.NO, Outcome::applied);
      }
      hog.cancel(true);
    }
  }

  @ParameterizedTest
  @CsvSource({"APACHE,STREAMED", "NETTY,STREAMED", "APACHE,NO_INTERCEPTOR", "NETTY,OPAQUE"})
  void missingCredentialsAppliedNothing(Rig.Http http, Rig.Mode mode) {
    Rig rig = new Rig(http, mode);
    rig.credentials =
        () -> {
          throw SdkClientException.create("No credentials.");
        };
    try (rig) {
      assertThat(put(rig.start(), false))
          .isEqualTo(new Outcome(SdkClientException.class, 0, Applied.NO));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"APACHE", "NETTY"})
  void anAttemptTimeoutDoesNotRepeatAnUnsafeWrite(Rig.Http http) {
    Rig rig = new Rig(http);
    rig.overrides = client -> client.apiCallAttemptTimeout(Duration.ofMillis(700));
    try (rig) {
      rig.start().get();
      assertThat(put(rig, false, Reply.never()))
          .isEqualTo(new Outcome(NonRetryableException.class, 1, Applied.LAST_MAY_HAVE));
    }
  }

  @ParameterizedTest
  @CsvSource({"APACHE,STREAMED", "NETTY,OPAQUE"})
  void aCallTimeoutLeavesTheOutcomeUnknown(Rig.Http http, Rig.Mode mode) {
    Rig rig = new Rig(http, mode);
    rig.overrides = client -> client.apiCallTimeout(Duration.ofMillis(700));
    try (rig) {
      // The first call of a JVM may itself take that long.
      catchThrowable(rig.start()::get);
      assertThat(put(rig, true, Reply.never()))
          .isEqualTo(new Outcome(ApiCallTimeoutException.class, 1, Applied.LAST_MAY_HAVE));
    }
  }

  @ParameterizedTest
  @CsvSource({"NETTY,STREAMED", "NETTY,FORCED_MAP", "NETTY,NO_INTERCEPTOR", "APACHE,STREAMED"})
  void cancellingDuringTheBackoffStopsTheRetry(Rig.Http http, Rig.Mode mode) throws Exception {
    Rig rig = new Rig(http, mode);
    CompletableFuture<CompletableFuture<?>> write = new CompletableFuture<>();
    BackoffStrategy cancelling =
        attempt -> {
          write.join().cancel(true);
          return Duration.ofMillis(1);
        };
    var retries = Rig.retriesAfter(Duration.ZERO).toBuilder().throttlingBackoffStrategy(cancelling);
    rig.retries = client -> client.retryStrategy(retries.build());
    // An asynchronous retry is a task of the client's scheduler, and outlives the flow.
    CountDownLatch retryHadItsTurn = new CountDownLatch(1);
    var scheduler =
        new ScheduledThreadPoolExecutor(1) {
          @Override
          protected void afterExecute(Runnable retry, Throwable thrown) {
            retryHadItsTurn.countDown();
          }
        };
    rig.overrides = client -> client.scheduledExecutorService(scheduler);
    try (rig) {
      // The reply waits for the future, or the backoff could run on this thread before there is
      // one.
      rig.start().server.script(out -> write.join() != null && throttled().writeTo(out));
      var put = rig.putting(new Attempts(true));

      write.complete(
          rig.fork(http == Rig.Http.NETTY ? put : signallingItsEnd(retryHadItsTurn, put)));
      retryHadItsTurn.await();
      // There is one connection, so a retry that was on its way arrives before this.
      rig.get();

      assertThat(write.join()).isCancelled();
      assertThat(rig.server.received)
          .extracting(request -> request.headers().get("x-amz-target"))
          .containsExactly("DynamoDB_20120810.PutItem", "DynamoDB_20120810.GetItem");
    } finally {
      scheduler.shutdownNow();
    }
  }

  private static <T> Flow<T> signallingItsEnd(CountDownLatch ended, Flow<T> flow) {
    return flow.map(Flow::of)
        .recover(failure -> Flow.of(Flow.fail(failure)))
        .then(
            outcome -> {
              ended.countDown();
              return outcome;
            });
  }

  @Test
  void aCancelledWriteInFlightMayHaveAppliedAndFreesItsConnection() throws Exception {
    try (Rig rig = new Rig(Rig.Http.NETTY).start()) {
      CountDownLatch cancelled = new CountDownLatch(1);
      Reply late =
          out -> cancelled.await(10, TimeUnit.SECONDS) && Reply.ok(Samples.OLD).writeTo(out);
      rig.server.script(late, Reply.ok(Samples.FOUND));
      Attempts attempts = new Attempts(false);
      CompletableFuture<?> write = rig.fork(rig.putting(attempts));
      assertThat(rig.server.awaitRequest(PATIENCE)).isTrue();
      assertThat(attempts.mayHaveApplied()).isTrue();

      write.cancel(true);
      cancelled.countDown();

      assertThat(Applied.of(attempts)).isEqualTo(Applied.LAST_MAY_HAVE);
      assertThat(rig.get()).contains(Samples.ITEM);
    }
  }

  @Test
  void anInterruptBeforeTheCallSendsNothing() {
    try (Rig rig = new Rig(Rig.Http.APACHE).start()) {
      Thread.currentThread().interrupt();
      Outcome outcome = put(rig, true);

      assertThat(Thread.interrupted()).isTrue();
      assertThat(outcome).isEqualTo(new Outcome(CancellationException.class, 0, Applied.NO));
    }
  }

  @Test
  void remembersALossOverSeveralCallsOfOneTransaction() {
    try (Rig rig = new Rig(Rig.Http.APACHE).start()) {
      Reply cancelled = Reply.error(400, "TransactionCanceledException");
      rig.server.script(cancelled, lost(), cancelled, cancelled);
      Attempts attempts = new Attempts(true);
      Flow<Boolean> transaction =
          rig.wire.transactWrite(List.of(Samples.put(Samples.ITEM)), "token", attempts);

      for (Applied applied :
          List.of(Applied.NO, Applied.EARLIER_MAY_HAVE, Applied.EARLIER_MAY_HAVE)) {
        assertThatThrownBy(() -> rig.run(transaction))
            .isInstanceOf(TransactionCanceledException.class);
        assertThat(Applied.of(attempts)).isEqualTo(applied);
      }
      assertThat(rig.server.received)
          .extracting(request -> request.json().get("ClientRequestToken").asText())
          .containsExactly("token", "token", "token", "token");
    }
  }
}
