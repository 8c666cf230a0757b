package dev.dynaloom;

import dev.dynaloom.errors.InvalidRequestException;
import java.lang.reflect.Proxy;

/** The client of a repository that was made from a mocked {@link Dynaloom}. */
final class NoClient {
  private NoClient() {}

  static <C> C standIn(Class<C> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (client, method, arguments) -> {
              throw new InvalidRequestException(
                  null,
                  "This repository was made from a mocked Dynaloom, so only its tx() works. Mock"
                      + " the repository too, or use a real Dynaloom.",
                  null);
            }));
  }
}
