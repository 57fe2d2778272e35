package fieldbook.internal.manual;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.LinkTree;
import com.sun.source.doctree.LiteralTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.StartElementTree;
import com.sun.source.doctree.TextTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a Javadoc comment into Markdown. It knows paragraphs, code, links and arguments. */
final class JavadocText {
  private JavadocText() {}

  static ApiType.Doc of(@Nullable DocCommentTree comment) {
    if (comment == null) {
      return ApiType.Doc.NONE;
    }
    Map<String, String> arguments = new LinkedHashMap<>();
    for (DocTree tag : comment.getBlockTags()) {
      if (tag instanceof ParamTree param && !param.isTypeParameter()) {
        arguments.put(param.getName().toString(), markdown(param.getDescription()));
      }
    }
    return new ApiType.Doc(markdown(comment.getFullBody()), arguments);
  }

  private static String markdown(List<? extends DocTree> parts) {
    return parts.stream()
        .map(JavadocText::markdown)
        .collect(Collectors.joining())
        .replaceAll(" *\n\n *", "\n\n")
        .strip();
  }

  private static String markdown(DocTree part) {
    if (part instanceof TextTree text) {
      return text.getBody().replaceAll("\\s+", " ").replaceAll("[*_]", "\\\\$0");
    } else if (part instanceof LiteralTree code) {
      return "`" + code.getBody().getBody().strip().replaceAll("\\s+", " ") + "`";
    } else if (part instanceof LinkTree link) {
      return link(link.getReference().getSignature());
    } else if (part instanceof StartElementTree tag && tag.getName().contentEquals("p")) {
      return "\n\n";
    }
    throw new IllegalArgumentException("the reference cannot show this in a comment: " + part);
  }

  /** From a target such as fieldbook.base.Palette#of(int...), or #of. */
  private static String link(String target) {
    String[] parts = target.replaceAll("^([a-z]+\\.)+|\\(.*", "").split("#", -1);
    String page = parts[0].isEmpty() ? "" : parts[0] + ".md";
    if (parts.length == 1) {
      return "[`" + parts[0] + "`](" + page + ")";
    }
    String label = parts[0].isEmpty() ? parts[1] : parts[0] + "." + parts[1];
    return "[`" + label + "`](" + page + "#" + ReferencePages.anchor(parts[1]) + ")";
  }
}
