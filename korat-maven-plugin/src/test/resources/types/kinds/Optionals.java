package kinds;

import java.util.Optional;

/** Empty and present. */
public class Optionals {
  static class Right {
    //@ ensures \result == (name.isPresent() ? name.get().length() : -1);
    static int length(Optional<String> name) {
      return name.map(String::length).orElse(-1);
    }
  }

  static class Wrong {
    //@ ensures \result == (name.isPresent() ? name.get().length() : -1);
    static int length(Optional<String> name) {
      return name.filter(s -> !s.isEmpty()).map(String::length).orElse(-1);
    }
  }
}
