package dev.dynaloom.it.manual.electrodb;

enum Status {
  Open,
  InProgress
}
