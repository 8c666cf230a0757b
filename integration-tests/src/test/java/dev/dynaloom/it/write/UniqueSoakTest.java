package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.SubscriberFields.SUBSCRIBER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.errors.WriteRefusedException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.Request;
import dev.dynaloom.it.write.Uniques.Subscriber;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * 16 threads fight over a few addresses, with 10% faults. {@code -Ddynaloom.soak} sets the number
 * of operations, and {@code -Ddynaloom.seed} the seed.
 */
class UniqueSoakTest extends WithClaims {
  private static final int THREADS = 16;
  private static final int OPERATIONS = Integer.getInteger("dynaloom.soak", 96);
  private static final long SEED = Long.getLong("dynaloom.seed", 2027);
  private static final int USERS = 10;
  private static final int ADDRESSES = 12;

  private final Set<Class<?>> outcomes = ConcurrentHashMap.newKeySet();
  private final Queue<List<Subscriber>> states = new ConcurrentLinkedQueue<>();
  private SubscriberRepository users;

  @Test
  void noValueIsEverHeldTwiceAndNoClaimIsOrphaned() {
    users = open(SubscriberRepository.class);
    SubscriberRepository direct = direct(SubscriberRepository.class);
    direct.saveAll(IntStream.range(0, USERS / 2).mapToObj(i -> Subscriber.of("u" + i, "a" + i)));
    List<Fault> faults =
        List.of(
            Fault.dropRequest(),
            Fault.dropReply(),
            Fault.cutReply(),
            Fault.throttle(),
            Fault.serverErrorAfterApplying(),
            Fault.cancelTransaction("None", "TransactionConflict"));
    Random chance = new Random(SEED);

    proxy.serialise();
    proxy.decide(
        request -> {
          Fault fault =
              chance.nextInt(10) == 0 ? faults.get(chance.nextInt(faults.size())) : Fault.NONE;
          return (sent, engine) -> fault.answer(sent, passed -> watched(passed, engine, direct));
        });

    Workers.run(
        THREADS,
        own -> {
          Random random = new Random(own.nextLong() + SEED);
          for (int i = 0; i < OPERATIONS / THREADS; i++) {
            attempt(random);
          }
        });

    assertThat(states)
        .hasSizeGreaterThan(THREADS)
        .allSatisfy(
            state -> assertThat(state).extracting(Subscriber::email).doesNotHaveDuplicates());
    List<Subscriber> holders = holders(direct);
    assertThat(owners(users))
        .containsExactlyInAnyOrderElementsOf(holders.stream().map(Subscriber::id).toList());
    holders.forEach(it -> assertThat(direct.getByEmail(it.email())).contains(it));
    assertThat(outcomes).contains(UniqueViolationException.class);
  }

  /** Notes the table's state after each write that applied, before any other request. */
  private synchronized Reply watched(
      Request request, Function<Request, Reply> engine, SubscriberRepository direct) {
    Reply reply = engine.apply(request);
    if (reply.status() == 200 && !request.operation().contains("Get")) {
      states.add(holders(direct));
    }
    return reply;
  }

  private static List<Subscriber> holders(SubscriberRepository direct) {
    return direct.scan().consistent().stream().filter(it -> it.email() != null).toList();
  }

  private void attempt(Random random) {
    try {
      operate(random, "u" + random.nextInt(USERS), "a" + random.nextInt(ADDRESSES));
    } catch (WriteRefusedException
        | TransactionFailedException
        | WriteOutcomeUnknownException
        | RequestFailedException e) {
      outcomes.add(e.getClass());
    }
  }

  private void operate(Random random, String id, String email) {
    switch (random.nextInt(9)) {
      case 0 -> users.insert(Subscriber.of(id, email));
      case 1 -> users.save(read(id).withEmail(email));
      case 2 -> users.put(read(id).withEmail(random.nextBoolean() ? email : null));
      case 3 -> users.update(id, SUBSCRIBER.email().set(email).upsert());
      case 4 -> users.modify(id, it -> it.withEmail(email));
      case 5 -> users.deleteByKey(id);
      case 6 -> users.save(read(id));
      case 7 -> users.getByEmail(email).ifPresent(users::delete);
      default -> {
        Subscriber one = read(id);
        users
            .getByEmail(email)
            .filter(other -> !other.id().equals(id))
            .ifPresent(
                other ->
                    face.transact(
                        db,
                        users.tx().save(one.withEmail(other.email())),
                        users.tx().save(other.withEmail(one.email()))));
      }
    }
  }

  private Subscriber read(String id) {
    return users.getConsistent(id).orElse(Subscriber.of(id, null));
  }
}
