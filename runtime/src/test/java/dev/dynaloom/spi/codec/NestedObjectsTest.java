package dev.dynaloom.spi.codec;

import static dev.dynaloom.spi.codec.Carriers.read;
import static dev.dynaloom.spi.codec.Carriers.refusedRead;
import static dev.dynaloom.spi.codec.Carriers.refusedWrite;
import static dev.dynaloom.spi.codec.Carriers.stored;
import static dev.dynaloom.spi.codec.Carriers.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.spi.codec.nested.SealedCodec;
import dev.dynaloom.spi.codec.value.Codecs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NestedObjectsTest {
  sealed interface Tree {}

  record Leaf(String name, Set<Integer> sizes) implements Tree {
    Leaf {
      if ("".equals(name)) {
        throw new IllegalArgumentException("no name");
      }
    }
  }

  record Fork(String name, List<Tree> branches) implements Tree {}

  private static final Shape<Leaf> LEAF = new LeafShape();
  private static final Codec<Tree> TREE =
      SealedCodec.<Tree>of("type")
          .variant("leaf", Leaf.class, LEAF)
          .variant("fork", Fork.class, new ForkShape());
  private static final Property<String> NAME = Property.of(0, "name", "n", Codecs.STRING);
  private static final Property<Set<Integer>> SIZES =
      Property.of(1, "sizes", "s", CollectionCodecs.set(Codecs.INT));
  private static final Property<List<Tree>> BRANCHES =
      Property.of(1, "branches", "s", CollectionCodecs.list(TREE));
  private static final Leaf EMPTY = new Leaf(null, Set.of());

  @Test
  void aRecursiveSealedValueComesBack() {
    Random random = new Random(3);
    for (int i = 0; i < 200; i++) {
      Tree tree = tree(random, 4);

      assertThat(read(TREE, write(TREE, tree))).isEqualTo(tree);
    }
  }

  @Test
  void theTagMayComeAnywhereAmongUnknownAttributes() {
    List<String> parts =
        new ArrayList<>(
            List.of(
                "'type':{'S':'leaf'}",
                "'n':{'S':'a'}",
                "'s':{'NS':['1']}",
                "'x':{'L':[{'M':{}}]}"));
    Random random = new Random(5);
    for (int i = 0; i < 50; i++) {
      Collections.shuffle(parts, random);
      String json = "{'M':{" + String.join(",", parts) + "}}";

      assertThat(read(TREE, json)).isEqualTo(new Leaf("a", Set.of(1)));
      assertThat(read(ObjectCodec.of(LEAF), json)).isEqualTo(new Leaf("a", Set.of(1)));
    }
  }

  @Test
  void aMissingOrUnknownTagIsRefused() {
    assertThat(refusedRead(TREE, "{'M':{}}"))
        .hasMessageStartingWith("v.type: The discriminator is missing");
    assertThat(refusedRead(TREE, "{'M':{'type':{'S':'root'}}}"))
        .hasMessageContaining("unknown; it must be one of [fork, leaf]");
  }

  @Test
  void anAbsentMemberIsLeftOutAndANullElementIsKept() {
    Codec<List<Leaf>> codec = CollectionCodecs.list(ObjectCodec.of(LEAF));
    List<Leaf> leaves = Arrays.asList(new Leaf("a", Set.of(1)), EMPTY, null);
    String json = "{'L':[{'M':{'n':{'S':'a'},'s':{'NS':['1']}}},{'M':{}},{'NULL':true}]}";

    assertThat(write(codec, leaves)).isEqualTo(stored(json));
    assertThat(read(codec, json)).isEqualTo(leaves);
  }

  @Test
  void anEnhancedObjectHasNullsAndIsNullWhenEmpty() {
    String nulls = "{'M':{'n':{'NULL':true},'s':{'NULL':true}}}";

    assertThat(write(ObjectCodec.enhanced(LEAF, false, false), EMPTY)).isEqualTo(stored(nulls));
    assertThat(write(ObjectCodec.enhanced(LEAF, true, false), EMPTY)).isEqualTo(stored("{'M':{}}"));
    assertThat(read(ObjectCodec.enhanced(LEAF, false, false), nulls)).isNull();
    assertThat(read(ObjectCodec.enhanced(LEAF, false, true), nulls)).isEqualTo(EMPTY);
  }

  @Test
  void aCycleIsRefusedWithItsPath() {
    Fork fork = new Fork("loop", new ArrayList<>());
    fork.branches().addAll(List.of(fork, fork));

    assertThat(refusedWrite(TREE, fork))
        .hasMessageStartingWith("v.branches[0].branches[0]")
        .hasMessageContaining("refers to itself");
  }

  @Test
  void aConstructorsExceptionGetsThePath() {
    String json =
        "{'M':{'s':{'L':[{'M':{'n':{'S':''},'type':{'S':'leaf'}}}]},'type':{'S':'fork'}}}";

    assertThat(refusedRead(TREE, json))
        .hasMessageStartingWith("v.s[0]: The class's constructor")
        .hasRootCauseMessage("no name");
  }

  private static Tree tree(Random random, int depth) {
    String name = random.nextBoolean() ? null : "n" + random.nextInt();
    if (depth == 0 || random.nextInt(4) == 0) {
      return new Leaf(name, random.ints(random.nextInt(3)).boxed().collect(Collectors.toSet()));
    }
    return new Fork(
        name, Stream.generate(() -> tree(random, depth - 1)).limit(random.nextInt(4)).toList());
  }

  private static final class LeafShape extends Shape<Leaf> {
    LeafShape() {
      super(Leaf.class);
    }

    @Override
    protected List<Property<?>> properties() {
      return List.of(NAME, SIZES);
    }

    @Override
    public void export(Leaf source, Values out) {
      out.set(NAME, source.name());
      out.set(SIZES, source.sizes());
    }

    @Override
    public Leaf create(Values in) {
      return new Leaf(in.get(NAME), in.get(SIZES));
    }
  }

  private static final class ForkShape extends Shape<Fork> {
    ForkShape() {
      super(Fork.class);
    }

    @Override
    protected List<Property<?>> properties() {
      return List.of(NAME, BRANCHES);
    }

    @Override
    public void export(Fork source, Values out) {
      out.set(NAME, source.name());
      out.set(BRANCHES, source.branches());
    }

    @Override
    public Fork create(Values in) {
      return new Fork(in.get(NAME), in.get(BRANCHES));
    }
  }
}
