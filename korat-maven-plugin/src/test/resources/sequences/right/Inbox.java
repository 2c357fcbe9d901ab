package right;

/** Built field by field, with a field that is built by calls. */
public class Inbox {
  private final Chain<String> mails = new Chain<>();
  private int unread;

  //@ invariant 0 <= unread <= mails.size();

  //@ requires unread > 0;
  //@ ensures \result == mails.get(unread);
  public String read() { return mails.get(--unread); }

  public void receive(String mail) { mails.addFirst(mail); unread++; }
}
