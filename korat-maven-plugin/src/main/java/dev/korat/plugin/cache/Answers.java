package dev.korat.plugin.cache;

import dev.korat.engine.analysis.ModuleCode;
import dev.korat.engine.analysis.Place;
import dev.korat.engine.model.Api;
import dev.korat.engine.model.Job;
import dev.korat.engine.model.Question;
import dev.korat.engine.model.TargetSpec;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** Answers a search's questions from the class files as they are now, without running any. */
final class Answers implements Closeable {
  /** The line at the end of an assumption's description, as its record prints it. */
  private static final Pattern LINE = Pattern.compile(":\\d+(?=\\), isPrecondition=(true|false)])");

  private final List<Path> path;
  private final ModuleCode code;
  private final Declarations classes;
  private final Map<String, List<Job.FieldSpec>> fields;
  private final Map<String, Api> apis = new HashMap<>();
  private final Set<String> entriesOfApis = new HashSet<>();
  private final Map<Question, String> known = new HashMap<>();
  private final Map<Question, String> knownExactly = new HashMap<>();

  Answers(Job.Module module) throws IOException {
    Path contracts = Path.of(module.contracts());
    List<Path> own = module.classes().stream().map(Path::of).toList();
    List<Path> libraries = module.libraries().stream().map(Path::of).toList();
    this.path = Stream.concat(own.stream(), libraries.stream()).toList();
    this.code = new ModuleCode(own, List.of(contracts));
    this.classes = new Declarations(contracts, own, libraries);
    for (Api api : module.apis()) {
      apis.put(api.className().replace('.', '/'), api);
      api.contracts().forEach(contract -> entriesOfApis.addAll(entriesOf(contract)));
    }
    this.fields =
        module.fields().stream()
            .collect(Collectors.groupingBy(field -> field.owner().replace('.', '/')));
  }

  /** Leaves out the methods that are parts of others. The search has asked for those others too. */
  List<Question> essential(TargetSpec target, List<Question> asked) throws IOException {
    Set<String> own = entriesOf(target);
    Predicate<String> isEntry = name -> own.contains(name) || entriesOfApis.contains(name);
    List<Question> essential = new ArrayList<>();
    for (Question question : asked) {
      MethodNode method =
          question.kind() == Question.Kind.METHOD
              ? classes.method(question.owner(), question.member())
              : null;
      if (method == null
          || !classes.isPart(question.owner(), method)
          || isEntry.test(question.owner().replace('/', '.') + "." + method.name)) {
        essential.add(question);
      }
    }
    return essential;
  }

  /** The methods of a contract that a worker calls itself, for a target or in a sequence. */
  private static Set<String> entriesOf(TargetSpec target) {
    Set<String> entries =
        new HashSet<>(Set.of(target.contractClass() + "." + target.checkMethod()));
    target.assumptions().forEach(each -> entries.add(each.owner() + "." + each.method()));
    return entries;
  }

  /**
   * The text of a target or an API, with the lines of its assumptions only if it is to be exact.
   */
  static String textOf(@Nullable Object specs, boolean exact) {
    String text = String.valueOf(specs);
    return exact ? text : LINE.matcher(text).replaceAll("");
  }

  /** An exact answer also changes with line numbers and the names of local variables. */
  String to(Question question, boolean exact) {
    return (exact ? knownExactly : known).computeIfAbsent(question, key -> find(key, exact));
  }

  private String find(Question question, boolean exact) {
    String owner = question.owner();
    Digest digest = new Digest();
    try {
      switch (question.kind()) {
        case CLASS -> digest.add(classes.members(owner)).add(fields.get(owner));
        case METHOD -> MethodDigest.add(digest, classes, owner, question.member(), exact);
        case FIELD -> digest.add(code.field(new Place.OfField(owner, question.member())));
        case SUBTYPES -> digest.add(code.subtypes(owner));
        case OUTSIDERS -> digest.add(code.outsiders(owner));
        case API -> digest.add(textOf(apis.get(owner), exact));
        case RESOURCE -> addResource(digest, owner);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return digest.text();
  }

  private void addResource(Digest digest, String name) throws IOException {
    for (URL resource : classes.resources(name)) {
      URLConnection connection = resource.openConnection();
      connection.setUseCaches(false);
      // Code that asks for a folder goes on to scan the class path by itself.
      if (!name.replaceFirst(".*/", "").contains(".") && isFolder(connection)) {
        digest.addFiles(path);
        return;
      }
      try (InputStream in = connection.getInputStream()) {
        digest.addBytes(in.readAllBytes());
      }
    }
  }

  private static boolean isFolder(URLConnection connection) throws IOException {
    return connection instanceof JarURLConnection jar
        ? jar.getContentLengthLong() == 0
        : Files.isDirectory(Path.of(URI.create(connection.getURL().toString())));
  }

  @Override
  public void close() throws IOException {
    classes.close();
  }
}
