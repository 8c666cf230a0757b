package dev.dynaloom.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.dynaloom.spi.codec.json.JsonReader;
import dev.dynaloom.spi.codec.value.Codecs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownKindTest {
  private static final Property<Integer> LIVES = Property.of(0, "lives", "lives", Codecs.INT);
  private static final Union CATS = new Union("type", Map.of("cat", new Layout(List.of(LIVES))));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'lives':{'L':[{'S':'a'}]},'type':{'S':'dog'},'more':{'M':{'type':{'S':'cat'}}}}",
        "{'type':{'S':'dog'},'lives':{'S':'many'}}",
        "{'type':{'M':{'a':{'S':'cat'}}},'lives':{'N':'1'}}",
        "{'lives':{'S':'many'}}"
      })
  void isPassedOverWhateverItHoldsAndTheNextItemIsRead(String unknown) throws IOException {
    String items = "[" + unknown + ",{'lives':{'N':'9'},'type':{'S':'cat'}}]";
    List<Optional<Integer>> lives = new ArrayList<>();
    try (JsonParser parser = new JsonFactory().createParser(items.replace('\'', '"'))) {
      parser.nextToken();
      JsonReader reader = new JsonReader(parser);
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        lives.add(
            reader
                .readItem(in -> Optional.ofNullable(CATS.readIfKnown(in)))
                .map(cat -> cat.get(LIVES)));
      }
    }
    assertThat(lives).containsExactly(Optional.empty(), Optional.of(9));
  }
}
