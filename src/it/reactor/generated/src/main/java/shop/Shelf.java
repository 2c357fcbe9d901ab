package shop;

import lombok.Getter;
import lombok.experimental.SuperBuilder;

/** Its only constructor takes a builder. */
@Getter
@SuperBuilder
public class Shelf {
  private int items;

  //@ invariant getItems() >= 0;

  public void clear() {
    items = 0;
  }
}
