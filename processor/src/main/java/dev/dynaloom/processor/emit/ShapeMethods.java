package dev.dynaloom.processor.emit;

import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.processor.model.Binding;
import dev.dynaloom.processor.model.Construction;
import dev.dynaloom.processor.model.Group;
import dev.dynaloom.processor.model.Member;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods that move one class's members into and out of slots. */
final class ShapeMethods {
  private static final Set<Role> STAMPS =
      Set.of(
          Role.VERSION, Role.CREATED, Role.UPDATED, Role.COUNTER, Role.GENERATED_ID, Role.SET_ONCE);

  private final ObjectShape root;
  private final Symbols symbols;
  private final Symbols.Constants constants;
  private final boolean enhanced;
  private final String in;
  private final String out;
  private final String source;
  private final String target;

  /** For each flattened group, what ends the names of its helper methods. */
  private final Map<Group, String> groups = new LinkedHashMap<>();

  ShapeMethods(ObjectShape root, Symbols symbols, Symbols.Constants constants, Format format) {
    this.root = root;
    this.symbols = symbols;
    this.constants = constants;
    enhanced = format == Format.ENHANCED;
    in = symbols.local("in");
    out = symbols.local("out");
    source = symbols.local("source");
    target = symbols.local("target");
    nameGroups(root, new Scope(List.of("Key")));
  }

  private void nameGroups(ObjectShape shape, Scope suffixes) {
    for (Member member : shape.members()) {
      if (member instanceof Group group) {
        groups.put(group, suffixes.numbered(Names.capitalize(group.name())));
        nameGroups(group.shape(), suffixes);
      }
    }
  }

  /** {@code export} and {@code create}, then their helpers. */
  List<MethodSpec> transfers() {
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(export(Sources.override("export").addModifiers(PUBLIC), root));
    methods.add(create(Sources.override("create").addModifiers(PUBLIC), root));
    groups.forEach(
        (group, suffix) -> {
          methods.add(export(guarded(helper("export" + suffix), group), group.shape()));
          if (group.binding().injection() != Binding.Injection.NONE) {
            methods.add(create(nullIfAbsent(helper("create" + suffix), group), group.shape()));
          }
          if (mayBeEmptied(group)) {
            methods.add(create(helper("empty" + suffix), group.shape()));
          }
        });
    return methods;
  }

  /** {@code applyStamps} and its helpers; nothing if no stamp can be set. */
  List<MethodSpec> stamps() {
    List<MethodSpec> methods = new ArrayList<>();
    if (takesStamps(root)) {
      methods.add(stamp(Sources.override("applyStamps").addModifiers(PUBLIC), root));
      groups.forEach(
          (group, suffix) -> {
            if (takesStamps(group.shape())) {
              methods.add(stamp(helper("stamp" + suffix), group.shape()));
            }
          });
    }
    return methods;
  }

  private static MethodSpec.Builder helper(String name) {
    return MethodSpec.methodBuilder(name).addModifiers(PRIVATE, STATIC);
  }

  private MethodSpec.Builder guarded(MethodSpec.Builder method, Group group) {
    method
        .beginControlFlow("if ($N == null)", source)
        .addStatement("return")
        .endControlFlow()
        .addStatement(
            "checkFlattened($N, $T.class, $L)",
            source,
            Names.raw(group.shape().type()),
            Text.literal(group.name()));
    // In the ENHANCED format, an object with nothing to store is meant to read as null.
    return enhanced
        ? method
        : method.addStatement("$N.addFlattened($L)", out, Text.literal(group.name()));
  }

  private MethodSpec.Builder nullIfAbsent(MethodSpec.Builder method, Group group) {
    return method
        .beginControlFlow("if (!($L))", isPresent(group))
        .addStatement("return null")
        .endControlFlow();
  }

  private MethodSpec export(MethodSpec.Builder method, ObjectShape shape) {
    method.addParameter(shape.type(), source).addParameter(Api.VALUES, out);
    for (Member member : shape.members()) {
      Binding.Accessor getter = member.binding().getter();
      if (member instanceof Group group) {
        method.addStatement(
            "export$L($L, $N)", groups.get(group), Access.readGroup(source, group), out);
      } else if (member instanceof Property property) {
        method.addStatement(
            "$N.$L($L, $L)",
            out,
            property.presence() == Property.Presence.OPTIONAL ? "setOptional" : "set",
            constant(property),
            Access.read(source, getter));
      }
    }
    return method.build();
  }

  private MethodSpec create(MethodSpec.Builder method, ObjectShape shape) {
    method.returns(shape.type()).addParameter(Api.VALUES, in);
    CodeBlock instance = instantiate(method, shape);
    List<Member> bySetter = injectedBy(Binding.Injection.SETTER, shape);
    if (bySetter.isEmpty()) {
      return method.addStatement("return $L", instance).build();
    }
    method.addStatement("$T $N = $L", shape.type(), target, instance);
    for (Member member : bySetter) {
      inject(method, target, requireNonNull(member.binding().setter()), member);
    }
    emptyDefaults(method, target, target, bySetter);
    return method.addStatement("return $N", target).build();
  }

  /** Adds the statements that lead up to the new instance, and gives its expression. */
  private CodeBlock instantiate(MethodSpec.Builder method, ObjectShape shape) {
    if (shape.construction() instanceof Construction.Builder construction) {
      return build(method, shape, construction);
    }
    Map<String, Member> members = new HashMap<>();
    shape.members().forEach(member -> members.put(member.name(), member));
    Creation creation = new Creation(shape, symbols);
    for (Construction.Argument argument : shape.construction().arguments()) {
      Member member = members.get(argument.member());
      if (member == null) {
        creation.skip(argument);
      } else {
        creation.add(
            value(member, argument.type(), argument.isOptional()),
            isNeverNull(member, member.binding().getter()) ? null : isPresent(member));
      }
    }
    return creation.finish(method);
  }

  private CodeBlock build(MethodSpec.Builder method, ObjectShape shape, Construction.Builder how) {
    String builder = symbols.local("builder");
    method.addStatement(
        "$T $N = $L",
        how.builderType(),
        builder,
        how.factoryMethod() == null
            ? CodeBlock.of("new $T()", how.builderType())
            : CodeBlock.of("$T.$N()", how.owner(), how.factoryMethod()));
    List<Member> byBuilder = injectedBy(Binding.Injection.BUILDER, shape);
    for (Member member : byBuilder) {
      inject(method, builder, requireNonNull(member.binding().builderMethod()), member);
    }
    emptyDefaults(method, builder, builder + "." + how.buildMethod() + "()", byBuilder);
    return CodeBlock.of("$N.$N()", builder, how.buildMethod());
  }

  private MethodSpec stamp(MethodSpec.Builder method, ObjectShape shape) {
    method.addParameter(shape.type(), target).addParameter(Api.VALUES, in);
    for (Member member : shape.members()) {
      Binding.Accessor setter = member.binding().setter();
      if (member instanceof Group group && takesStamps(group.shape())) {
        stampGroup(method, group);
      } else if (setter != null && isStamped(member)) {
        addIfPresent(method, member, write(target, setter, member));
      }
    }
    return method.build();
  }

  private void stampGroup(MethodSpec.Builder method, Group group) {
    String held = symbols.local("held" + groups.get(group));
    method
        .addStatement("$T $N = $L", group.shape().type(), held, Access.readGroup(target, group))
        .beginControlFlow("if ($N != null)", held)
        .addStatement("stamp$L($N, $N)", groups.get(group), held, in);
    Binding.Accessor setter = group.binding().setter();
    if (setter != null) {
      // The getter may have given a copy.
      CodeBlock stamped = Access.optionalIf(setter.isOptional(), CodeBlock.of("$N", held));
      method
          .addStatement(Access.write(target, setter, stamped))
          .nextControlFlow("else")
          .addStatement(write(target, setter, group));
    }
    method.endControlFlow();
  }

  private static boolean takesStamps(ObjectShape shape) {
    return shape.members().stream()
        .anyMatch(
            member ->
                (member.binding().setter() != null && isStamped(member))
                    || (member instanceof Group group && takesStamps(group.shape())));
  }

  private static boolean isStamped(Member member) {
    return properties(member).stream().anyMatch(p -> !Collections.disjoint(p.roles(), STAMPS));
  }

  /** Whether a missing value reads as an empty one, which the writer can take. */
  private boolean isNeverNull(Member member, Binding.Accessor writer) {
    if (enhanced) {
      return false;
    }
    return member.binding().getter().isOptional()
        ? writer.isOptional()
        : member instanceof Property property && CodecConstants.hasEmptyForm(property.type());
  }

  /**
   * An absent attribute leaves the class's default. An empty set is stored as none too, so it must
   * be written, or a default that was removed would come back.
   */
  private void inject(
      MethodSpec.Builder method, String owner, Binding.Accessor writer, Member member) {
    CodeBlock call = write(owner, writer, member);
    CodeBlock statement = Access.goingOn(owner, writer, call);
    if (isNeverNull(member, writer)) {
      method.addStatement(statement);
    } else {
      addIfPresent(method, member, statement);
    }
  }

  /** The same for a flattened default, all of which is absent once its sets have been emptied. */
  private void emptyDefaults(
      MethodSpec.Builder method, String owner, String instance, List<Member> members) {
    for (Member member : members) {
      if (member instanceof Group group && mayBeEmptied(group)) {
        Binding.Accessor writer = requireNonNull(writerOf(group));
        CodeBlock empty = CodeBlock.of("empty$L($N)", groups.get(group), in);
        CodeBlock call = Access.write(owner, writer, Access.optionalIf(writer.isOptional(), empty));
        method
            .beginControlFlow(
                "if (!($L) && ($L) != null)", isPresent(group), Access.readGroup(instance, group))
            .addStatement(Access.goingOn(owner, writer, call))
            .endControlFlow();
      }
    }
  }

  /** Whether a group may have a default, and be stored as nothing though it holds no null. */
  private boolean mayBeEmptied(Group group) {
    Binding.Accessor writer = writerOf(group);
    List<Property> all = group.shape().properties();
    return !enhanced
        && writer != null
        && !isNeverNull(group, writer)
        && all.stream().noneMatch(it -> it.presence() == Property.Presence.PRIMITIVE)
        && all.stream()
            .anyMatch(
                it ->
                    it.presence() == Property.Presence.OPTIONAL
                        || CodecConstants.hasEmptyForm(it.type()));
  }

  private static Binding.@Nullable Accessor writerOf(Group group) {
    return switch (group.binding().injection()) {
      case SETTER -> group.binding().setter();
      case BUILDER -> group.binding().builderMethod();
      case ARGUMENT, NONE -> null;
    };
  }

  private void addIfPresent(MethodSpec.Builder method, Member member, CodeBlock statement) {
    method.beginControlFlow("if ($L)", isPresent(member)).addStatement(statement).endControlFlow();
  }

  private CodeBlock write(String owner, Binding.Accessor writer, Member member) {
    return Access.write(owner, writer, value(member, writer.type(), writer.isOptional()));
  }

  private CodeBlock value(Member member, TypeName wanted, boolean optional) {
    if (member instanceof Property property) {
      // A converter may store the Optional itself.
      boolean holdsOptional =
          Names.raw(property.type().javaType()).equals(ClassName.get(Optional.class));
      return holdsOptional && !optional
          ? Access.content(in, constant(property), wanted)
          : Access.slot(in, constant(property), wanted, optional && !holdsOptional);
    }
    return Access.optionalIf(
        optional, CodeBlock.of("create$L($N)", groups.get((Group) member), in));
  }

  private CodeBlock isPresent(Member member) {
    List<CodeBlock> tests =
        properties(member).stream().map(p -> CodeBlock.of("$N.has($L)", in, constant(p))).toList();
    return tests.isEmpty() ? CodeBlock.of("false") : CodeBlock.join(tests, "$W|| ");
  }

  private CodeBlock constant(Property property) {
    return CodeBlock.of("$N", constants.of(property));
  }

  private static List<Property> properties(Member member) {
    return member instanceof Group group ? group.shape().properties() : List.of((Property) member);
  }

  private static List<Member> injectedBy(Binding.Injection injection, ObjectShape shape) {
    return shape.members().stream().filter(m -> m.binding().injection() == injection).toList();
  }
}
