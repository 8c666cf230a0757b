package dev.dynaloom.it.write;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Snapshot;
import dev.dynaloom.TransactionResult;
import dev.dynaloom.TxRead;
import dev.dynaloom.TxWrite;
import dev.dynaloom.errors.DynaloomException;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.mockito.MockMakers;
import org.mockito.Mockito;
import org.mockito.invocation.InvocationOnMock;

/** Lets one test drive either face: the asynchronous repository stands behind the blocking type. */
public enum Face {
  BLOCKING,
  ASYNC;

  public <R> R repository(Class<R> type, Dynaloom db) {
    try {
      if (this == BLOCKING) {
        return type.getConstructor(Dynaloom.class).newInstance(db);
      }
      Object async =
          Class.forName(type.getName().replace("Repository", "AsyncRepository"))
              .getConstructor(Dynaloom.class)
              .newInstance(db);
      return Mockito.mock(
          type,
          Mockito.withSettings()
              .mockMaker(MockMakers.SUBCLASS)
              .stubOnly()
              .defaultAnswer(call -> forward(call, async)));
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  public TransactionResult transact(Dynaloom db, TxWrite... writes) {
    return this == BLOCKING ? db.transact(writes) : join(db.transactAsync(writes));
  }

  TransactionResult transact(Dynaloom db, String token, List<? extends TxWrite> writes) {
    return this == BLOCKING ? db.transact(token, writes) : join(db.transactAsync(token, writes));
  }

  Snapshot transactGet(Dynaloom db, TxRead<?>... reads) {
    return this == BLOCKING ? db.transactGet(reads) : join(db.transactGetAsync(reads));
  }

  private static Object forward(InvocationOnMock call, Object async) throws Throwable {
    try {
      Object result =
          async
              .getClass()
              .getMethod(call.getMethod().getName(), call.getMethod().getParameterTypes())
              .invoke(async, call.getRawArguments());
      return result instanceof CompletableFuture<?> future ? join(future) : result;
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof DynaloomException) {
        throw new AssertionError("An asynchronous call must fail through its future", e.getCause());
      }
      throw e.getCause();
    }
  }

  /** Throws a checked exception undeclared, as Kotlin can. */
  @SuppressWarnings("unchecked")
  static <X extends Throwable> void raise(Throwable failure) throws X {
    throw (X) failure;
  }

  static <T> T join(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      raise(e.getCause());
      throw e;
    }
  }
}
