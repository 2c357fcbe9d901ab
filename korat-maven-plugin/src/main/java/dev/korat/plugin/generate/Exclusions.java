package dev.korat.plugin.generate;

import dev.korat.jml.api.Target;
import dev.korat.plugin.emit.ClassFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The methods that {@code excludes} names, which no sequence may call, be they targets or not. */
final class Exclusions {
  private static final int NOT_CALLED = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;

  private final List<TargetPattern> patterns;
  private final Set<TargetPattern> used = new HashSet<>();
  private final Map<String, Set<String>> barred = new TreeMap<>();

  Exclusions(List<TargetPattern> excludes, List<Target> targets, ModuleClasses classes)
      throws IOException {
    patterns = excludes.stream().filter(TargetPattern::namesMembers).toList();
    if (patterns.isEmpty() || targets.isEmpty()) {
      return;
    }
    for (Target target : targets) {
      if (!target.name().equals("<init>") && patterns.stream().anyMatch(p -> p.matches(target))) {
        bar(target.className(), target.name() + target.descriptor());
      }
    }
    try (ClassFiles files = classes.open()) {
      for (String name : classes.names()) {
        barMethods(name, files.hierarchy(Type.getObjectType(name.replace('.', '/'))));
      }
    }
  }

  /** Names and descriptors, by the binary name of the class. */
  Map<String, List<String>> barred() {
    Map<String, List<String>> lists = new TreeMap<>();
    barred.forEach((name, members) -> lists.put(name, new ArrayList<>(members)));
    return lists;
  }

  boolean barsAny(TargetPattern pattern) {
    return used.contains(pattern);
  }

  /** An inherited method goes by the name of the class, and by that of the one that declares it. */
  private void barMethods(String className, List<ClassNode> hierarchy) {
    Set<String> seen = new HashSet<>();
    for (ClassNode type : hierarchy) {
      for (MethodNode method : type.superName == null ? List.<MethodNode>of() : type.methods) {
        String member = method.name + method.desc;
        if (!seen.add(member) || (method.access & NOT_CALLED) != 0 || member.startsWith("<")) {
          continue;
        }
        for (TargetPattern pattern : patterns) {
          if ((pattern.matchesClass(className) || pattern.matchesClass(type.name.replace('/', '.')))
              && pattern.matchesMember(signature(method))) {
            used.add(pattern);
            bar(className, member);
          }
        }
      }
    }
  }

  private void bar(String className, String member) {
    barred.computeIfAbsent(className, name -> new TreeSet<>()).add(member);
  }

  private static String signature(MethodNode method) {
    return Stream.of(Type.getArgumentTypes(method.desc))
        .map(type -> type.getClassName().replaceFirst(".*[.$]", ""))
        .collect(Collectors.joining(",", method.name + "(", ")"));
  }
}
