package dev.korat.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that reaches a member through reflection, so that the search can put a
 * direct access in its place. Its parameters are the receiver, if any, then the arguments.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Direct {
  /** The binary name of the class that declares the member. */
  String owner();

  /** The member's name, or {@code <init>} for a constructor. */
  String name();

  /** A field descriptor to read the field, a method descriptor to call the method. */
  String descriptor();
}
