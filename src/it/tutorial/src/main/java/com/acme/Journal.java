package com.acme;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class Journal {
  //@ requires 0 <= entry < 3;
  //@ ensures \result == 1;
  public static long append(int entry) throws IOException {
    Path file = Files.createTempFile("journal", ".txt");
    try {
      return Files.size(Files.writeString(file, String.valueOf(entry)));
    } finally {
      Files.delete(file);
    }
  }
}
