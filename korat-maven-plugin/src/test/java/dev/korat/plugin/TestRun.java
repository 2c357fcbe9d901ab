package dev.korat.plugin;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * The outcome of running generated tests in this JVM.
 *
 * @param failures messages by test name
 * @param disabled reasons by test name
 */
public record TestRun(
    List<String> passed, SortedMap<String, String> failures, SortedMap<String, String> disabled) {

  public static URLClassLoader loader(Path... folders) throws IOException {
    URL[] urls = new URL[folders.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = folders[i].toUri().toURL();
    }
    URLClassLoader loader = new URLClassLoader(urls, new WithoutKorat());
    loader.setDefaultAssertionStatus(true);
    return loader;
  }

  /** Runs the classes of a folder that Surefire would pick by name. */
  public static TestRun of(Path testClasses, ClassLoader loader) throws Exception {
    var request = LauncherDiscoveryRequestBuilder.request();
    try (Stream<Path> files = Files.walk(testClasses)) {
      for (Path file : files.sorted().toList()) {
        String name = testClasses.relativize(file).toString().replaceAll("[/\\\\]", ".");
        if (name.matches("[^$]*Test\\.class")) {
          request.selectors(selectClass(loader.loadClass(name.replace(".class", ""))));
        }
      }
    }
    TestRun run = new TestRun(new ArrayList<>(), new TreeMap<>(), new TreeMap<>());
    LauncherFactory.create().execute(request.build(), run.listener());
    return run;
  }

  private TestExecutionListener listener() {
    return new TestExecutionListener() {
      @Override
      public void executionSkipped(TestIdentifier test, String reason) {
        disabled.put(test.getDisplayName(), reason);
      }

      @Override
      public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getThrowable().isPresent()) {
          failures.put(test.getDisplayName(), result.getThrowable().get().toString());
        } else if (test.isTest()) {
          passed.add(test.getDisplayName());
        }
      }
    };
  }

  /** Generated tests must bring their own support classes. */
  private static final class WithoutKorat extends ClassLoader {
    WithoutKorat() {
      super(TestRun.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("dev.korat.")) {
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }
  }
}
