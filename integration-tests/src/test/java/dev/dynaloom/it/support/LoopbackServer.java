package dev.dynaloom.it.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/** An HTTP server on bare sockets, because no library's lets a reply break off where we choose. */
public final class LoopbackServer implements AutoCloseable {
  private static final String HOST = "127.0.0.1";

  private final ServerSocket listener;
  private final Handler handler;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Set<Socket> connections = ConcurrentHashMap.newKeySet();
  private final Queue<Throwable> handlerFailures = new ConcurrentLinkedQueue<>();

  /** Is called from several threads. */
  public interface Handler {
    Reply answer(Request request) throws InterruptedException;
  }

  public LoopbackServer(Handler handler) {
    this.handler = handler;
    try {
      listener = new ServerSocket();
      listener.bind(new InetSocketAddress(HOST, 0), 256);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    threads.execute(this::accept);
  }

  public URI endpoint() {
    return URI.create("http://" + HOST + ":" + listener.getLocalPort());
  }

  int openConnections() {
    return connections.size();
  }

  private void accept() {
    try {
      while (true) {
        Socket connection = listener.accept();
        connections.add(connection);
        threads.execute(() -> serve(connection));
      }
    } catch (IOException | RejectedExecutionException closed) {
      return;
    }
  }

  private void serve(Socket connection) {
    try (connection) {
      connection.setTcpNoDelay(true);
      InputStream in = new BufferedInputStream(connection.getInputStream());
      Reply reply;
      do {
        reply = handler.answer(read(in));
        write(reply, connection.getOutputStream());
      } while (reply.delivery() == Reply.Delivery.WHOLE);
    } catch (IOException | InterruptedException hungUp) {
      return;
    } catch (RuntimeException | AssertionError e) {
      // To the client this looks like a lost reply, which a test could pass on by accident.
      if (!threads.isShutdown()) {
        handlerFailures.add(e);
      }
    } finally {
      connections.remove(connection);
    }
  }

  private static Request read(InputStream in) throws IOException {
    readLine(in);
    Map<String, String> headers = new HashMap<>();
    for (String line = readLine(in); !line.isEmpty(); line = readLine(in)) {
      String[] header = line.split(":", 2);
      headers.put(header[0].toLowerCase(Locale.ROOT), header[1].strip());
    }
    byte[] body = new byte[Integer.parseInt(headers.get("content-length"))];
    new DataInputStream(in).readFully(body);
    return new Request(headers, new String(body, UTF_8));
  }

  private static String readLine(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.append((char) next);
    }
    return line.toString().strip();
  }

  private static void write(Reply reply, OutputStream out) throws IOException {
    if (reply.delivery() == Reply.Delivery.NOTHING) {
      return;
    }
    StringBuilder head = new StringBuilder("HTTP/1.1 " + reply.status() + " Reply\r\n");
    reply.headers().forEach((name, value) -> head.append(name + ": " + value + "\r\n"));
    out.write(head.append("\r\n").toString().getBytes(ISO_8859_1));
    out.write(reply.deliveredBody());
  }

  @Override
  public void close() {
    try {
      listener.close();
      threads.shutdownNow();
      for (Socket connection : connections) {
        connection.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!handlerFailures.isEmpty()) {
      throw new AssertionError("The proxy failed on a request", handlerFailures.remove());
    }
  }
}
