package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.dynamodbv2.AbstractAmazonDynamoDB;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBHashKey;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBMapper;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBTypeConvertedEnum;
import com.amazonaws.services.dynamodbv2.document.ItemUtils;
import com.fasterxml.jackson.databind.JsonNode;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.CannedHttp;
import java.util.Date;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The default names and forms of the MAPPER format never change. */
public class MapperGoldenTest {
  /** One of each. */
  @Table(format = Format.MAPPER)
  public static class MapperForms {
    private String id;
    private String url;
    private boolean open;
    private Date at;
    private Locale locale;
    private Set<Colour> colours;
    private Colour colour;

    @DynamoDBHashKey(attributeName = "Id")
    public String getId() {
      return id;
    }

    public void setId(String id) {
      this.id = id;
    }

    public String getURL() {
      return url;
    }

    public void setURL(String url) {
      this.url = url;
    }

    public boolean isOpen() {
      return open;
    }

    public void setOpen(boolean open) {
      this.open = open;
    }

    public Date getAt() {
      return at;
    }

    public void setAt(Date at) {
      this.at = at;
    }

    public Locale getLocale() {
      return locale;
    }

    public void setLocale(Locale locale) {
      this.locale = locale;
    }

    @DynamoDBTypeConvertedEnum
    public Colour getColour() {
      return colour;
    }

    public void setColour(Colour colour) {
      this.colour = colour;
    }

    public Set<Colour> getColours() {
      return colours;
    }

    public void setColours(Set<Colour> colours) {
      this.colours = colours;
    }
  }

  @Test
  void theGoldenItemIsWrittenAndRead() {
    MapperForms forms = new MapperForms();
    forms.setId("a");
    forms.setURL("u");
    forms.setOpen(true);
    forms.setAt(Date.from(Golden.AT));
    forms.setLocale(new Locale("de", "", "POSIX"));
    forms.setColours(Set.of(Colour.DARK_BLUE));
    forms.setColour(Colour.DARK_BLUE);
    JsonNode item = Golden.item("mapper-forms");
    DynamoDBMapper mapper = new DynamoDBMapper(new AbstractAmazonDynamoDB() {});
    assertThat(ItemUtils.toItem(mapper.getTableModel(MapperForms.class).convert(forms)).asMap())
        .containsOnlyKeys(item::fieldNames)
        .containsEntry("colour", "dark blue")
        .containsEntry("colours", Set.of("dark blue"));
    try (CannedHttp http = new CannedHttp().reply("{}", "{\"Item\":" + item + "}")) {
      MapperFormsRepository items = new MapperFormsRepository(http.dynaloom());
      items.put(forms);
      assertThat(http.lastRequest().json().get("Item")).isEqualTo(item);
      Alike.assertAlike(items.get("a").orElseThrow(), forms);
    }
  }
}
