package dev.korat.engine.model;

import java.io.Serializable;
import java.util.List;

/**
 * What is known of the constructors and methods of one class.
 *
 * @param contracts its targets that can be judged, whether or not they are to be tested
 * @param barred the names and descriptors of the members that no sequence may call
 * @param specified false if its targets have only the contracts that all classes have
 */
public record Api(
    String className, List<TargetSpec> contracts, List<String> barred, boolean specified)
    implements Serializable {

  /** Of a class about which nothing is said. */
  public static Api of(String className) {
    return new Api(className, List.of(), List.of(), false);
  }
}
