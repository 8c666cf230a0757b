package dev.dynaloom.it.support;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static software.amazon.awssdk.core.client.config.SdkAdvancedAsyncClientOption.FUTURE_COMPLETION_EXECUTOR;

import dev.dynaloom.Dynaloom;
import java.util.concurrent.Executor;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/**
 * Tells when a Dynaloom has stopped working: none of its SDK calls is open, and none of its tasks
 * runs.
 *
 * <p>An asynchronous call that pauses between attempts looks idle too. To show that one has
 * stopped, hold its requests at a {@link Gate} while waiting. A blocking request cannot be aborted,
 * so there the gate must be opened first.
 */
public final class Activity implements AutoCloseable {
  static final int PATIENCE_SECONDS = 20;

  private final DynamoDbClient client;
  private final DynamoDbAsyncClient asyncClient;
  private final Dynaloom dynaloom;
  private int runningTasks;
  private int callsBegun;
  private int callsEnded;

  public Activity(TestEndpoint endpoint) {
    ExecutionInterceptor counter =
        new ExecutionInterceptor() {
          @Override
          public void beforeExecution(Context.BeforeExecution call, ExecutionAttributes unused) {
            change(() -> callsBegun++);
          }
        };
    var blocking = endpoint.clientBuilder();
    var async = endpoint.asyncClientBuilder();
    client =
        blocking
            .overrideConfiguration(
                blocking.overrideConfiguration().toBuilder()
                    .addExecutionInterceptor(counter)
                    .build())
            .build();
    asyncClient =
        async
            .overrideConfiguration(
                async.overrideConfiguration().toBuilder().addExecutionInterceptor(counter).build())
            .asyncConfiguration(it -> it.advancedOption(FUTURE_COMPLETION_EXECUTOR, executor()))
            .build();
    dynaloom =
        endpoint
            .baseBuilder()
            .client(client)
            .asyncClient(asyncClient)
            .harmlessInterceptor(counter.getClass().getName())
            .executor(executor())
            .listener(report -> change(() -> callsEnded++))
            .build();
  }

  public Dynaloom dynaloom() {
    return dynaloom;
  }

  /** Its tasks count as work, so it can watch the blocking calls of another Dynaloom too. */
  public Executor executor() {
    return task -> {
      change(() -> runningTasks++);
      Thread thread =
          new Thread(
              () -> {
                try {
                  task.run();
                } finally {
                  change(() -> runningTasks--);
                }
              });
      thread.setDaemon(true);
      thread.start();
    };
  }

  /** Unlike an endpoint's requests, these include a call that is still on its way. */
  public synchronized int callsBegun() {
    return callsBegun;
  }

  public synchronized void awaitIdle() throws InterruptedException {
    long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
    while (runningTasks > 0 || callsEnded < callsBegun) {
      long left = deadline - System.nanoTime();
      if (left <= 0) {
        throw new AssertionError(
            "Still at work, with %d tasks and %d open calls"
                .formatted(runningTasks, callsBegun - callsEnded));
      }
      NANOSECONDS.timedWait(this, left);
    }
  }

  private synchronized void change(Runnable count) {
    count.run();
    notifyAll();
  }

  @Override
  public void close() {
    client.close();
    asyncClient.close();
  }
}
