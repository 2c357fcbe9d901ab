package dev.korat.engine.worker;

import dev.korat.engine.model.ConnectionGuard;
import java.io.IOException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;

/**
 * Stops the connections that the JDK opens by itself, as an XML parser does for a DTD. No guard
 * stands at those, but each asks the default selector for its proxy first.
 */
final class Connections extends ProxySelector {
  private final ProxySelector usual;

  private Connections(ProxySelector usual) {
    this.usual = usual;
  }

  static void guard() {
    ProxySelector.setDefault(new Connections(ProxySelector.getDefault()));
  }

  @Override
  public List<Proxy> select(URI uri) {
    List<Class<?>> callers =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(
                frames -> frames.<Class<?>>map(StackWalker.StackFrame::getDeclaringClass).toList());
    callers.stream()
        .map(Class::getClassLoader)
        .filter(ConnectionGuard.class::isInstance)
        .findFirst()
        .ifPresent(sandbox -> ((ConnectionGuard) sandbox).connecting(callers));
    return usual.select(uri);
  }

  @Override
  public void connectFailed(URI uri, SocketAddress address, IOException cause) {
    usual.connectFailed(uri, address, cause);
  }
}
