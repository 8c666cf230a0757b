package dev.dynaloom.processor.read;

import com.palantir.javapoet.ClassName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.EntityModel;
import dev.dynaloom.processor.model.FamilyModel;
import dev.dynaloom.processor.validate.KeyCollisions;
import dev.dynaloom.processor.validate.SharedTable;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads a sealed type with {@code @Table}, and its members. */
final class FamilyReader {
  private FamilyReader() {}

  static @Nullable FamilyModel read(Context context, TypeElement type) {
    Mark table = Roots.tableOf(type);
    String name = Mirrors.nameOf(type);
    String obstacle = Roots.obstacle(context, type);
    if (obstacle != null) {
      context.report(Problem.NOT_AN_ENTITY, table.site(), name, obstacle);
      return null;
    }
    String tableName = Roots.tableName(context, type);
    SharedTable shared = new SharedTable(tableName, context.findings());
    List<EntityModel> members = new ArrayList<>();
    List<EntityModel> undeclared = new ArrayList<>();
    Tags tags = new Tags(context);
    for (TypeElement leaf : ObjectTypes.leavesOf(type)) {
      Site site = context.findings().locate(Site.of(leaf));
      if (!Marks.on(leaf).has(Anno.TABLE)) {
        context.visited().add(leaf);
        context.report(
            Problem.BAD_FAMILY_MEMBER, site, Mirrors.nameOf(leaf), name, "has no @Table");
        continue;
      }
      EntityModel member = EntityReader.read(context, leaf);
      if (member != null && context.checkUsable(leaf.asType(), name, site)) {
        shared.add(member, site);
        // Members that both declare an attribute may share keys, since it guards each write.
        boolean mayShare = !member.byKey() && tags.isDeclared(leaf);
        KeyCollisions.check(member, mayShare ? undeclared : members, site, context.findings());
        members.add(member);
        if (!mayShare) {
          undeclared.add(member);
        }
      }
    }
    if (members.isEmpty() && context.findings().errorCount() == 0) {
      context.report(Problem.NOT_AN_ENTITY, table.site(), name, "it has no members");
    }
    return new FamilyModel(
        ClassName.get(type),
        Roots.names(context, type),
        tableName,
        tags.isByKey(type) ? null : tags.attributeOf(type),
        List.copyOf(members));
  }
}
