package com.example.shop;

import dev.dynaloom.table.SchemaLock;
import org.junit.jupiter.api.Test;

class SchemaLockTest {
  @Test
  void storedItemsStayReadable() {
    SchemaLock.ofProject().check();
  }
}
