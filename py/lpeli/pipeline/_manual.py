"""The player's manual: from Markdown to plain text and AmigaGuide."""

import textwrap
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from lpeli.toolchain import ToolError

WIDTH = 74  # fits a 640-pixel window, borders and scroller included


@dataclass
class Section:
    title: str
    blocks: list[str] = field(default_factory=list)


def _words(node: SyntaxTreeNode) -> str:
    if node.type == "softbreak":
        return " "
    return "".join(map(_words, node.children)) if node.children else node.content


def _table(node: SyntaxTreeNode) -> str:
    rows = [
        [_words(cell) for cell in row.children] for part in node.children for row in part.children
    ]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)][:-1]
    rows.insert(1, ["-" * len(heading) for heading in rows[0]])
    lines = []
    for *first, last in rows:
        lead = "".join(cell.ljust(width) for cell, width in zip(first, widths, strict=True))
        wrapped = textwrap.fill(last, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
        lines.append(wrapped or lead.rstrip())
    return "\n".join(lines)


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "paragraph":
            return textwrap.fill(_words(node), WIDTH, break_on_hyphens=False)
        case "code_block":
            return textwrap.indent(node.content.rstrip(), "    ")
        case "table":
            return _table(node)
        case "bullet_list" | "ordered_list":
            return "\n".join(
                textwrap.fill(
                    f"{item.info}{item.markup} {_words(item)}",
                    WIDTH,
                    subsequent_indent="   " if item.info else "  ",
                )
                for item in node.children
            )
    raise ToolError(f"the manual cannot hold Markdown's {node.type}")


def sections(markdown: str) -> list[Section]:
    """The title with the introduction, and then each headed section."""
    found: list[Section] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if node.type == "heading":
            found.append(Section(_words(node)))
        else:
            found[-1].blocks.append(_block(node))
    return found


def as_text(manual: list[Section]) -> bytes:
    parts = [
        "\n\n".join([f"{s.title}\n{('-' if n else '=') * len(s.title)}", *s.blocks])
        for n, s in enumerate(manual)
    ]
    return _latin_1("\n\n\n".join(parts))


def as_guide(manual: list[Section], name: str) -> bytes:
    links = "\n".join(f'  @{{" {s.title} " link Part{n}}}' for n, s in enumerate(manual) if n)
    lines = [f"@database {name}"]
    for n, section in enumerate(manual):
        body = "\n\n".join(section.blocks).replace("\\", "\\\\").replace("@", "\\@")
        lines += [f'@node {f"Part{n}" if n else "Main"} "{section.title}"', "", body]
        lines += ["@endnode"] if n else ["", links, "@endnode"]
    return _latin_1("\n".join(lines))


def _latin_1(text: str) -> bytes:
    try:
        return f"{text}\n".encode("latin-1")
    except UnicodeEncodeError as error:
        raise ToolError(f"the manual has {text[error.start]}, which Latin-1 lacks") from error
