package dev.korat.engine.analysis;

import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What the other classes of its package do with the protected and package-private instance members
 * of a class. Its subclasses, and the classes inside it and them, are not among those.
 *
 * @param assigned the names of fields
 * @param opened the names of the reference fields that are read, and so may be changed inside
 * @param called the names and descriptors of methods
 */
public record Outsiders(
    SortedSet<String> assigned, SortedSet<String> opened, SortedSet<String> called) {

  static Outsiders none() {
    return new Outsiders(new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
  }
}
