package dev.korat.plugin.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.korat.engine.model.Step.SetField;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.objectweb.asm.Type;

/** The private methods of a test class that each make one kind of object from its fields. */
final class Factories {
  private final Viewpoint view;
  private final Identifiers names = new Identifiers();
  private final Map<Shape, MethodSpec> methods = new LinkedHashMap<>();

  private record Shape(Type type, List<String> fields) {}

  Factories(Viewpoint view) {
    this.view = view;
  }

  /** A call that makes an object whose fields have the given values. */
  Code make(Type type, List<SetField> fields, List<Code> values) {
    Shape shape = new Shape(type, fields.stream().map(f -> f.owner() + "." + f.name()).toList());
    MethodSpec factory = methods.computeIfAbsent(shape, unused -> factory(type, fields));
    List<Code> arguments = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      arguments.add(view.assignable(values.get(i), parameterType(fields.get(i))));
    }
    return Code.around(
        arguments, view.inSignature(type), "$N($Z$L)", factory, Code.commaSeparated(arguments));
  }

  /** A call that sets one field of an object of the given class. */
  Code assign(Code object, Type type, SetField field, Code value) {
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

  Collection<MethodSpec> methods() {
    return methods.values();
  }

  private MethodSpec factory(Type type, List<SetField> fields) {
    Type result = view.inSignature(type);
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder(names.fresh(Identifiers.of(type)))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(view.name(result));
    CodeBlock blank = CodeBlock.of("$T.allocate($L)", Viewpoint.BUILD, view.classOf(type));
    if (fields.isEmpty()) {
      return factory.addStatement("return $L", blank).build();
    }
    Identifiers locals = new Identifiers();
    List<String> parameters =
        fields.stream()
            .map(field -> locals.fresh(field.name().startsWith("this$") ? "outer" : field.name()))
            .toList();
    Code object = Code.of(result, "$L", locals.fresh(Identifiers.lastWordOf(type)));
    factory.addStatement("$T $L = $L", view.name(result), object.text(), blank);
    for (int i = 0; i < fields.size(); i++) {
      Type parameter = parameterType(fields.get(i));
      factory.addParameter(view.name(parameter), parameters.get(i));
      Code value = Code.of(parameter, "$L", parameters.get(i));
      factory.addStatement("$L", assign(object, type, fields.get(i), value).text());
    }
    return factory.addStatement("return $L", object.text()).build();
  }

  private Type parameterType(SetField field) {
    return view.inSignature(Type.getType(field.type()));
  }
}
