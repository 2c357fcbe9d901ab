package shop;

import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

@Data
@Builder(toBuilder = true)
public class Item {
  @Getter
  @RequiredArgsConstructor
  public enum Pack {
    SINGLE(1),
    PAIR(2);

    private final int size;
  }

  private Price price;
  private Pack pack;

  //@ ensures \result == getPack().getSize() * getPrice().getCents();
  public long total() {
    return (long) pack.size * price.getCents();
  }

  //@ ensures \result.equals(toBuilder().price(Price.builder().cents(0).build()).build());
  public Item free() {
    return new Item(new Price(0), pack);
  }

  //@ ensures \result.build().getPack() == Pack.PAIR;
  public static ItemBuilder pairAt(Price price) {
    return builder().price(price).pack(Pack.PAIR);
  }
}
