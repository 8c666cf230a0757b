package dev.dynaloom.spi.codec;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.dynaloom.spi.codec.json.JsonReader;
import dev.dynaloom.spi.codec.value.Codecs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownKindTest {
  private static final Property<Integer> LIVES = Property.of(0, "lives", "lives", Codecs.INT);
  private static final Union CATS =
      new Union("type", Map.of("cat", new Layout(List.of(LIVES))), null);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'lives':{'L':[{'S':'a'}]},'type':{'S':'dog'},'more':{'M':{'type':{'S':'cat'}}}}",
        "{'type':{'S':'dog'},'lives':{'S':'many'}}",
        "{'type':{'M':{'a':{'S':'cat'}}},'lives':{'N':'1'}}",
        "{'lives':{'S':'many'}}"
      })
  void comesAsStoredWhereverReadingItStopsAndTheNextItemIsRead(String unknown) throws IOException {
    byte[] body =
        ("[" + unknown + ",{'lives':{'N':'9'},'type':{'S':'cat'}}]")
            .replace('\'', '"')
            .getBytes(StandardCharsets.UTF_8);
    JsonFactory json = new JsonFactory();
    List<Object> read = new ArrayList<>();

    try (JsonParser parser = json.createParser(body);
        JsonParser alone = json.createParser(unknown.replace('\'', '"'))) {
      parser.nextToken();
      JsonReader reader =
          new JsonReader(parser, from -> json.createParser(body, from, body.length - from));
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        read.add(reader.readItem(UnknownKindTest::livesOrStored));
      }

      alone.nextToken();
      assertThat(read).containsExactly(new JsonReader(alone).readItem(Items::readMap), 9);
    }
  }

  private static Object livesOrStored(ItemReader in) {
    try {
      Values cat = CATS.readIfKnown(in);
      return cat == null ? in.stored() : requireNonNull(cat.get(LIVES));
    } catch (CodecException e) {
      return in.stored();
    }
  }
}
