package com.example.tasks;

import dev.dynaloom.table.SchemaLock;
import org.junit.jupiter.api.Test;

class SchemaLockTest {
  @Test
  void storedItemsStayReadable() {
    SchemaLock.ofProject().check();
  }
}
