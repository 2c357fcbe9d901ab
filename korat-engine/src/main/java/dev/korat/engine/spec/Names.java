package dev.korat.engine.spec;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Finds the classes and members that a finitization names, or says which name was nearest. */
public final class Names {
  private final Class<?> subject;

  public Names(Class<?> subject) {
    this.subject = subject;
  }

  /** A class by its simple, canonical or binary name. */
  public Class<?> type(String name) {
    Set<Class<?>> related = related();
    Optional<Class<?>> known =
        related.stream()
            .filter(c -> name.equals(c.getSimpleName()) || name.equals(c.getCanonicalName()))
            .findFirst();
    String prefix = subject.getPackageName().isEmpty() ? "" : subject.getPackageName() + ".";
    return known
        .or(() -> load(prefix + name.replace('.', '$')))
        .or(() -> load(name))
        .orElseThrow(() ->
            FinitizationException.here(
                unknown("class", name, related.stream().map(Class::getSimpleName))));
  }

  private Optional<Class<?>> load(String name) {
    try {
      return Optional.of(Class.forName(name, false, subject.getClassLoader()));
    } catch (ClassNotFoundException | NoClassDefFoundError e) {
      return Optional.empty();
    }
  }

  /** The subject, and the classes that are nested in it or that its fields lead to. */
  private Set<Class<?>> related() {
    Set<Class<?>> related = new LinkedHashSet<>();
    Deque<Class<?>> open = new ArrayDeque<>(List.of(subject));
    while (!open.isEmpty()) {
      Class<?> type = open.remove();
      if (type.isArray()) {
        open.add(type.getComponentType());
      } else if (Objects.equals(type.getClassLoader(), subject.getClassLoader())
          && related.add(type)) {
        open.addAll(List.of(type.getDeclaredClasses()));
        fields(type).forEach(field -> open.add(field.getType()));
      }
    }
    return related;
  }

  /** A field of the subject, or one of another class, as {@code Node.left}. */
  public Field field(String name) {
    int dot = name.lastIndexOf('.');
    return field(dot < 0 ? subject : type(name.substring(0, dot)), name.substring(dot + 1));
  }

  public static Field field(Class<?> owner, String name) {
    return fields(owner)
        .filter(field -> field.getName().equals(name))
        .findFirst()
        .orElseThrow(() ->
            FinitizationException.here(
                unknown(
                    "field of " + owner.getSimpleName(), name, fields(owner).map(Field::getName))));
  }

  private static Stream<Field> fields(Class<?> owner) {
    return lineage(owner)
        .flatMap(type -> Stream.of(type.getDeclaredFields()))
        .filter(field -> !field.isSynthetic() && !Modifier.isStatic(field.getModifiers()));
  }

  private static Stream<Class<?>> lineage(Class<?> type) {
    return Stream.<Class<?>>iterate(
        type, c -> c != null && c != Object.class, Class::getSuperclass);
  }

  /**
   * The name and descriptor of a method of the subject, given as {@code put} or {@code put(int)}.
   */
  public String method(String name) {
    Map<String, String> methods = methods(subject);
    String wanted = name.replace(" ", "");
    List<String> matches =
        methods.keySet().stream()
            .filter(s -> s.replace(" ", "").equals(wanted) || s.startsWith(wanted + "("))
            .toList();
    if (matches.size() > 1) {
      throw FinitizationException.here(
          name + " is overloaded. Name one of " + String.join(", ", matches) + ".");
    }
    if (matches.isEmpty()) {
      Stream<String> names =
          methods.keySet().stream()
              .map(s -> name.contains("(") ? s : s.substring(0, s.indexOf('(')));
      throw FinitizationException.here(
          unknown("method of " + subject.getSimpleName(), name, names));
    }
    return Objects.requireNonNull(methods.get(matches.get(0)));
  }

  private static Map<String, String> methods(Class<?> subject) {
    Map<String, String> methods = new TreeMap<>();
    Stream.of(
            Stream.of(subject.getDeclaredConstructors()),
            lineage(subject).flatMap(c -> Stream.of(c.getDeclaredMethods())),
            Stream.of(subject.getMethods()))
        .<Executable>flatMap(members -> members)
        .filter(member -> !member.isSynthetic())
        .forEach(member -> methods.putIfAbsent(signature(member), key(member)));
    return methods;
  }

  /** Whether its bare name tells a method from the others of the class. */
  public static boolean isUnique(Class<?> subject, Executable member) {
    String start = signature(member).replaceAll("\\(.*", "(");
    return methods(subject).keySet().stream()
            .filter(signature -> signature.startsWith(start))
            .count()
        == 1;
  }

  /** As {@code put(Object, int)}. */
  public static String signature(Executable member) {
    String name =
        member instanceof Method ? member.getName() : member.getDeclaringClass().getSimpleName();
    return Stream.of(member.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(Collectors.joining(", ", name + "(", ")"));
  }

  /** As {@code put(Ljava/lang/Object;I)V}. */
  public static String key(Executable member) {
    return member instanceof Method method
        ? method.getName() + Type.getMethodDescriptor(method)
        : "<init>" + Type.getConstructorDescriptor((Constructor<?>) member);
  }

  public static String unknown(String kind, String name, Stream<String> known) {
    Optional<String> nearest =
        known.sorted().min(Comparator.comparingInt(other -> distance(name, other)));
    return "there is no "
        + kind
        + " named \""
        + name
        + "\"."
        + nearest.map(n -> " Did you mean \"" + n + "\"?").orElse("");
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= to.length(); j++) {
        int replace = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
