package dev.korat.plugin.export;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The comment by which an exported file is known again. Users commit these, so every later release
 * must read format 1 as it is described in docs/export.md.
 *
 * @param checksum that of the file as it was written
 * @param fields what the file is; keys that are not known here are ignored
 * @param intact whether the file still has that checksum
 */
record Header(int format, String checksum, Map<String, String> fields, boolean intact) {
  static final int FORMAT = 1;

  /** Of a test class: the class, name and descriptor of its target. */
  static final String TARGET = "target";

  /** Of a test class: the JUnit that runs it. */
  static final String JUNIT = "junit";

  /** Of a test class, if it was exported with that option: {@code true}. */
  static final String SMALL = "small";

  static final String PIN = "pin";

  /** Of a test class, if the class under test has no specification: {@code true}. */
  static final String GENERAL = "general";

  /** Of a contract: the class under test. */
  static final String CONTRACT = "contract";

  /** Of a contract: a hash of its translation, without line numbers. */
  static final String DIGEST = "digest";

  private static final String NOTICE =
      "// Written by korat:export, which leaves this file alone once it has been edited.\n";
  private static final Pattern LINE =
      Pattern.compile(
          "^// korat-export format=(\\d{1,9}) (?:checksum=(\\p{XDigit}*))?(.*)", Pattern.MULTILINE);

  /** Puts a header before a source, which has only ASCII characters, as the fields do. */
  static String sign(Map<String, String> fields, String source) {
    StringBuilder rest = new StringBuilder();
    new TreeMap<>(fields).forEach((key, value) -> rest.append(" " + key + "=" + value));
    rest.append('\n').append(source);
    String start = NOTICE + "// korat-export format=" + FORMAT + " checksum=";
    return start + hash(start + rest) + rest;
  }

  /** The header of a text whose lines end in a line feed. A licence may stand before it. */
  static Optional<Header> in(String text) {
    Matcher line = LINE.matcher(text);
    if (!line.find()) {
      return Optional.empty();
    }
    int format = Integer.parseInt(line.group(1));
    String checksum = line.group(2);
    if (format != FORMAT || checksum == null) {
      return Optional.of(new Header(format, "", Map.of(), false));
    }
    Map<String, String> fields = new HashMap<>();
    for (String field : line.group(3).split(" ", -1)) {
      String[] parts = field.split("=", 2);
      if (parts.length == 2) {
        fields.put(parts[0], parts[1]);
      }
    }
    String unsigned = text.substring(0, line.start(2)) + text.substring(line.end(2));
    return Optional.of(new Header(format, checksum, fields, hash(unsigned).equals(checksum)));
  }

  /** The first 64 bits of SHA-256. It is no {@code Digest}, which is free to change. */
  static String hash(String text) {
    try {
      byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
