package dev.korat.jml.api;

import java.nio.file.Path;

/** A place in a source file. Lines and columns count from 1. */
public record Position(Path file, int line, int column) {}
