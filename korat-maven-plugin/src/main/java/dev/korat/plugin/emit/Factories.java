package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.korat.engine.model.Step.SetField;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.objectweb.asm.Type;

/** The static methods that each make one kind of object from its fields. */
final class Factories {
  private final Viewpoint home;
  private final Identifiers names = new Identifiers();
  private final Map<Shape, MethodSpec> methods = new HashMap<>();
  private int calls;

  private record Shape(Type type, List<String> fields) {}

  /** Takes the viewpoint of the class that will declare them. Callers are in the same package. */
  Factories(Viewpoint home) {
    this.home = home;
  }

  /** A call that makes an object whose fields have the given values. */
  Code make(Viewpoint caller, Type type, List<SetField> fields, List<Code> values) {
    Shape shape = new Shape(type, fields.stream().map(f -> f.owner() + "." + f.name()).toList());
    MethodSpec factory = methods.computeIfAbsent(shape, _ -> factory(type, fields));
    List<Code> arguments = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      arguments.add(caller.assignable(values.get(i), parameterType(fields.get(i))));
    }
    calls++;
    return Code.around(
        arguments, home.inSignature(type), "$N($Z$L)", factory, Code.commaSeparated(arguments));
  }

  /** How many calls have been written. */
  int calls() {
    return calls;
  }

  /** A call that sets one field of an object of the given class. */
  static Code assign(Viewpoint view, Code object, Type type, SetField field, Code value) {
    String owner = ClassFiles.type(field.owner()).getInternalName();
    boolean hidden =
        view.classes()
            .field(type, field.name())
            .filter(f -> !f.owner().name.equals(owner))
            .isPresent();
    CodeBlock name = Literals.string(field.name());
    return Code.around(
        List.of(object, value),
        Type.VOID_TYPE,
        "$T.set($L, $L,$W$L)",
        Viewpoint.BUILD,
        object.text(),
        hidden ? CodeBlock.of("$L, $L", view.classOf(Type.getObjectType(owner)), name) : name,
        value.text());
  }

  List<MethodSpec> methods() {
    return methods.values().stream().sorted(Comparator.comparing(MethodSpec::name)).toList();
  }

  Viewpoint home() {
    return home;
  }

  private MethodSpec factory(Type type, List<SetField> fields) {
    Type result = home.inSignature(type);
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder(names.fresh(nameOf(type)))
            .addModifiers(Modifier.STATIC)
            .returns(home.name(result));
    CodeBlock blank = CodeBlock.of("$T.allocate($L)", Viewpoint.BUILD, home.classOf(type));
    if (fields.isEmpty()) {
      return factory.addStatement("return $L", blank).build();
    }
    Identifiers locals = new Identifiers();
    List<String> parameters =
        fields.stream()
            .map(field -> locals.fresh(field.name().startsWith("this$") ? "outer" : field.name()))
            .toList();
    Code object = Code.of(result, "$L", locals.fresh(Identifiers.lastWordOf(type)));
    factory.addStatement("$T $L = $L", home.name(result), object.text(), blank);
    for (int i = 0; i < fields.size(); i++) {
      Type parameter = parameterType(fields.get(i));
      factory.addParameter(home.name(parameter), parameters.get(i));
      Code value = Code.of(parameter, "$L", parameters.get(i));
      factory.addStatement("$L", assign(home, object, type, fields.get(i), value).text());
    }
    return factory.addStatement("return $L", object.text()).build();
  }

  /** An inherited method would hide an assertion of the same name that a test imports. */
  private static String nameOf(Type type) {
    return Identifiers.of(type).replaceFirst("^assert", "newAssert");
  }

  private Type parameterType(SetField field) {
    return home.inSignature(Type.getType(field.type()));
  }
}
