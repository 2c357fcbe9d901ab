package dev.korat.engine.analysis;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import org.objectweb.asm.Type;

/** A method, by the internal name of the class that declares it. */
public record MethodId(String owner, String name, String descriptor) {

  public static MethodId of(Executable member) {
    String owner = Type.getInternalName(member.getDeclaringClass());
    return member instanceof Method method
        ? new MethodId(owner, method.getName(), Type.getMethodDescriptor(method))
        : new MethodId(owner, "<init>", Type.getConstructorDescriptor((Constructor<?>) member));
  }

  /** Such a method is public whether its class likes it or not. */
  public boolean isAlwaysPublic() {
    return List.of("equals", "hashCode", "toString", "compareTo", "iterator").contains(name);
  }

  public boolean isInitializer() {
    return name.equals("<clinit>");
  }
}
