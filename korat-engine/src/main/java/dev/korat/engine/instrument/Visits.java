package dev.korat.engine.instrument;

import dev.korat.engine.hook.Monitor;
import dev.korat.engine.model.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Notes which classes, resources and methods one sandbox has used, so that its result can be kept
 * until one of them changes. Methods that share a hash count as run together, which only costs a
 * search that was not needed.
 *
 * <pre>void f() { Hooks.entered(4711); ... }</pre>
 */
final class Visits {
  private final Set<String> classes = ConcurrentHashMap.newKeySet();
  private final Set<String> resources = ConcurrentHashMap.newKeySet();

  static void add(ClassNode type, MethodNode method) {
    new Code()
        .push(hashOf(type.name, method.name + method.desc))
        .hook("entered", "(I)V")
        .atStart(method);
  }

  static int hashOf(String owner, String member) {
    return (char) (owner + member).hashCode();
  }

  /** A class that was looked for in vain counts too. */
  void noteClass(String binaryName) {
    if (!binaryName.startsWith("java.")) {
      classes.add(binaryName.replace('.', '/'));
    }
  }

  void noteResource(String name) {
    resources.add(name);
  }

  List<Question> questions(ClassPath classPath, Monitor monitor) {
    List<Question> questions = new ArrayList<>();
    resources.forEach(name -> questions.add(Question.on(Question.Kind.RESOURCE, name)));
    for (String name : classes) {
      questions.add(Question.on(Question.Kind.CLASS, name));
      ClassPath.Entry entry = classPath.find(name);
      if (entry != null && entry.origin() == Origin.MODULE) {
        for (MethodNode method : entry.header().methods) {
          if (monitor.entered[hashOf(name, method.name + method.desc)]) {
            questions.add(new Question(Question.Kind.METHOD, name, method.name + method.desc));
          }
        }
      }
    }
    return questions;
  }
}
