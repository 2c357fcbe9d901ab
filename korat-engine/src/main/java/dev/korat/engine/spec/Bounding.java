package dev.korat.engine.spec;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A user's finitization at one scope. Classes go by their binary names, so it can be carried from
 * one class loader to another.
 *
 * @param counts how many objects of a class there are
 * @param fields by {@code owner.name}
 * @param types the values of each slot of a type that has none of its own
 * @param groups the classic API's class domains, the root's first; empty with the other API
 * @param collections for a field by {@code owner.name}, the groups whose objects are all put in it
 */
public record Bounding(
    String subject,
    Map<String, Integer> counts,
    Map<String, ValueSet> fields,
    Map<Parameter, ValueSet> parameters,
    Map<String, ValueSet> types,
    List<Group> groups,
    Map<String, List<Integer>> collections) {

  /**
   * A parameter of a method.
   *
   * @param method its name, or {@code <init>}, and its descriptor
   * @param place where it was named, since only the contract knows whether the name is right
   */
  public record Parameter(String method, String name, String place) {}

  /**
   * Objects of one class that are made by their constructor, and keep what it gave them.
   *
   * @param given the objects, if the user has made them or has asked for them
   * @param constructed a test can make each of them with the constructor
   * @param interchangeable of the inputs that only permute them, one is enough
   */
  public record Group(
      String className,
      int size,
      List<Object> given,
      boolean constructed,
      boolean interchangeable) {

    public static Constructor<?> constructorOf(Class<?> type) {
      try {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.trySetAccessible();
        return constructor;
      } catch (NoSuchMethodException e) {
        throw FinitizationException.here(
            type.getName() + " needs a constructor with no parameters.");
      }
    }

    public static Object construct(Class<?> type) {
      try {
        return constructorOf(type).newInstance();
      } catch (ReflectiveOperationException e) {
        throw FinitizationException.at(
            type.getName(),
            "its constructor failed with " + Objects.requireNonNullElse(e.getCause(), e));
      }
    }
  }

  public static String key(Field field) {
    return field.getDeclaringClass().getName() + "." + field.getName();
  }
}
