package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.CannedHttp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;

/** Deflate's own bytes may differ between JDKs, so the mark and the content are what is pinned. */
class CompressedGoldenTest {
  @Table
  record Squeezed(
      @PartitionKey String id,
      @StoredAs(Form.GZIP) String body,
      @StoredAs(Form.GZIP) SdkBytes scan,
      @StoredAs(Form.GZIP) List<Integer> pages) {}

  @Test
  void textBytesAndOtherValues() throws IOException {
    JsonNode item = Golden.item("compressed");
    Squeezed entity =
        new Squeezed(
            "a",
            "Gr\u00fc\u00dfe",
            SdkBytes.fromByteArray(new byte[] {0, -1}),
            Arrays.asList(1, null));
    try (CannedHttp http = new CannedHttp().reply("{\"Item\":" + item + "}", "{}")) {
      SqueezedRepository items = new SqueezedRepository(http.dynaloom());

      assertThat(items.get("a")).contains(entity);
      items.put(entity);

      for (String name : List.of("body", "scan", "pages")) {
        byte[] written = http.lastRequest().json().at("/Item/" + name + "/B").binaryValue();
        byte[] golden = item.at("/" + name + "/B").binaryValue();
        assertThat(written).startsWith(Arrays.copyOf(golden, 8));
        assertThat(expand(written)).isEqualTo(expand(golden));
      }
    }
  }

  private static byte[] expand(byte[] gzip) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(gzip)).readAllBytes();
  }
}
