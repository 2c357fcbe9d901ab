package other;

@Deprecated
public class Old {
  Object any;
}
