package dev.dynaloom.table;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.ObjectCodec;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.codec.nested.CollectionCodec;
import dev.dynaloom.spi.codec.nested.MapCodec;
import dev.dynaloom.spi.codec.nested.SealedCodec;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.codec.value.ValueCodecs;
import dev.dynaloom.spi.schema.EntityDefinition;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.IndexSchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeyTemplate;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A random entity, made as generated code makes one. Each of its choices is a gene, and its values
 * are texts that every gene's form can take.
 */
final class Design {
  static final int GENES = 23;

  /** The one that picks among the specimens, of which there are many. */
  static final int FORM_GENE = 5;

  private static final List<Codec<?>> KEY_FORMS =
      List.of(Codecs.STRING, Codecs.UUID, ValueCodecs.upperCaseUuid(), ValueCodecs.uri());
  private static final String ID = "123e4567-e89b-12d3-a456-426614174000";

  private final int[] genes;
  private int next;
  private final List<Property<?>> properties = new ArrayList<>();
  private final List<Object> values = new ArrayList<>();
  final Schema schema;

  Design(int[] genes) {
    this.genes = genes;
    Property<?> id = add("id", Specimen.of("", pick(KEY_FORMS), ID), pick(List.of(false, true)));
    Property<?> number =
        add("number", Specimen.of("", pick(List.of(Codecs.INT, Codecs.LONG)), "42"), false);
    add("value", nested(pick(Specimen.ALL)), false);
    EntityDefinition definition =
        new EntityDefinition("Any", pick(List.of("One", "Two")), properties)
            .key(
                KeyAttribute.composed(pick(List.of("pk", "PK")), template(id, number)),
                pick(List.of(false, true))
                    ? KeyAttribute.of(number)
                    : KeyAttribute.composed("sk", KeyTemplate.of("").padded(number, 4, "")));
    KeyAttribute indexed =
        KeyAttribute.composed("gsi", KeyTemplate.of(pick(List.of("", "n"))).part(number, ""));
    if (pick(List.of(false, true))) {
      definition.index(IndexSchema.global("index", List.of(indexed), List.of()));
    }
    String attribute = pick(List.of("type", "kind"));
    String kind = pick(List.of("", "A", "B"));
    schema = new Schema(kind.isEmpty() ? definition : definition.discriminator(attribute, kind));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(genes[next++] % choices.size());
  }

  private <T> Property<T> add(String name, Specimen<T> specimen, boolean keyOnly) {
    Property<T> property =
        Property.of(properties.size(), name, pick(List.of(name, name + "2")), specimen.codec());
    properties.add(keyOnly ? property.keyOnly() : property);
    values.add(specimen.values().get(0));
    return property;
  }

  private KeyTemplate template(Property<?> id, Property<?> number) {
    KeyTemplate template =
        KeyTemplate.of(pick(List.of("", "A#")))
            .part(id, pick(List.of("#", "-")))
            .padded(number, pick(List.of(0, 4, 6)), "");
    int shards = pick(List.of(0, 8, 16));
    Property<?> hashed = pick(List.of(id, number));
    template = shards == 0 ? template : template.sharded(shards, hashed);
    return switch (pick(List.of(0, 1, 2))) {
      case 0 -> template;
      case 1 -> template.verbatim(0);
      default -> template.start().isEmpty() ? template.lowerCased(List.of()) : template;
    };
  }

  private <T> Specimen<?> nested(Specimen<T> leaf) {
    Codec<T> codec = leaf.codec();
    T value = leaf.values().get(0);
    Box<T> box = new Box<>(Property.of(0, "content", pick(List.of("content", "other")), codec));
    String tag = pick(List.of("Box", "Crate"));
    List<Object> boxed = new ArrayList<>(List.of(value));
    return switch (pick(List.of(0, 0, 0, 1, 2, 3, 4, 5, 6, 7))) {
      case 0 -> leaf;
      case 1 -> one(CollectionCodec.of(codec, CollectionCodec.Kind.ARRAY_LIST), List.of(value));
      case 2 -> one(CollectionCodec.of(codec, CollectionCodec.Kind.LINKED_HASH_SET), Set.of(value));
      case 3 ->
          one(CollectionCodec.listed(codec, CollectionCodec.Kind.LINKED_HASH_SET), Set.of(value));
      case 4 ->
          one(MapCodec.of(codec, Codecs.INT, MapCodec.Kind.LINKED_HASH_MAP), Map.of(value, 1));
      case 5 -> one(ObjectCodec.of(box), boxed);
      case 6 -> one(ObjectCodec.enhanced(box, false, true), boxed);
      default -> one(SealedCodec.<List<Object>>of("type").variant(tag, List.class, box), boxed);
    };
  }

  private static <T> Specimen<T> one(Codec<T> codec, T value) {
    return new Specimen<>("", codec, List.of(value));
  }

  /** The Java values of its sample. */
  List<Object> sample() {
    return values;
  }

  Map<String, AttributeValue> itemOf(List<Object> entity) {
    Values slots = schema.valuesOf(entity);
    schema.keys().completeTableKey(slots);
    schema.keys().completeIndexKeys(slots);
    if (schema.roles().discriminator() != null) {
      slots.set(schema.roles().discriminator(), schema.roles().kind());
    }
    return Items.toMap(out -> schema.itemLayout().write(out, slots));
  }

  private static List<Object> valuesIn(List<Property<?>> properties, Values in) {
    List<Object> found = new ArrayList<>();
    properties.forEach(property -> found.add(in.find(property)));
    return found;
  }

  /** An entity is the list of its values. */
  static final class Schema extends EntitySchema<List<Object>, Object> {
    @SuppressWarnings("unchecked")
    Schema(EntityDefinition definition) {
      super((Class<List<Object>>) (Class<?>) List.class, definition);
    }

    @Override
    public void export(List<Object> source, Values out) {
      properties().forEach(property -> Slots.set(property, out, source.get(property.slot())));
    }

    @Override
    public List<Object> create(Values in) {
      return valuesIn(properties(), in);
    }

    @Override
    public void exportKey(Object key, Values out) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Object createKey(Values in) {
      throw new UnsupportedOperationException();
    }
  }

  /** An object with one value, and one member that is always null. */
  private static final class Box<T> extends Shape<List<Object>> {
    private final Property<T> content;

    Box(Property<T> content) {
      super(List.class);
      this.content = content;
    }

    @Override
    protected List<Property<?>> properties() {
      return List.of(content, Property.of(1, "spare", "spare", Codecs.STRING));
    }

    @Override
    public void export(List<Object> source, Values out) {
      Slots.set(content, out, source.get(0));
    }

    @Override
    public List<Object> create(Values in) {
      return valuesIn(List.of(content), in);
    }
  }
}
