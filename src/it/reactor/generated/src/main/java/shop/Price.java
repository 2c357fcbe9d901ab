package shop;

import lombok.Builder;
import lombok.Value;

/** Has no JML, so contracts know it from its class file alone. */
@Value
@Builder
public class Price {
  int cents;
}
