#include "figures/export/formats.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <cmath>

#include "figures/charts/data_text.h"

namespace nimscope {
namespace {

constexpr std::array suffixes{"svg", "pdf", "png", "tex", "csv"};
constexpr std::int64_t mostPixels = 100'000'000;

// Puts back the texts that PainterCanvas wrote in hexadecimal, each as one element that can be searched and edited.
QString withTextsRestored(QString svg) {
    static const QRegularExpression seam(R"(</text>\s*<text [^>]*>)");
    static const QRegularExpression digits(">([0-9a-f]+)</text>");
    svg.remove(seam);
    QString restored;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : digits.globalMatch(svg)) {
        const QString text = QString::fromUtf8(QByteArray::fromHex(match.captured(1).toLatin1()));
        restored += svg.mid(done, match.capturedStart(1) - done);
        // SVG takes a text to run from left to right, unless it is marked.
        restored += text.isRightToLeft() ? "&#x202b;" + text.toHtmlEscaped() + "&#x202c;" : text.toHtmlEscaped();
        done = match.capturedEnd(1);
    }
    return restored + svg.mid(done);
}

QByteArray toSvg(const Figure& figure) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(2540);  // the size is given in whole dots, so make a dot 0.01 mm
    generator.setSize((figure.inches() * 2540).toSize());
    generator.setViewBox(QRectF({}, figure.size()));
    generator.setTitle("Nimscope");
    generator.setDescription({});
    QPainter painter(&generator);
    figure.paint(painter, figure.settings().textAsPaths);
    painter.end();
    QString svg = QString::fromUtf8(buffer.buffer());
    // Each text names its own font. The groups' is the desktop's, which must leave no trace.
    static const QRegularExpression groupFont(R"(\nfont-family=[^>]*)");
    svg.remove(groupFont);
    // Qt names one font only, and a reader who lacks it would get a serif.
    static const QRegularExpression family(R"(font-family="[^"]*")");
    const QString generic = std::array{"serif", "sans-serif",
                                       "monospace"}[static_cast<std::size_t>(styleOfFont(figure.settings().font))];
    const QStringList families = figure.style().typeface.font(TextSize::Normal).families() << generic;
    svg.replace(family, "font-family=\"" + families.join(", ").toHtmlEscaped().remove('\\') + '"');
    return withTextsRestored(svg).toUtf8();
}

// Qt rounds a page to whole points. So the page is made a little larger, the figure is drawn in its
// lower left corner, and the page's box is then rewritten in as many bytes, which keeps offsets valid.
void trimPage(QByteArray& pdf, QSizeF points) {
    const QByteArray opening = "/MediaBox [0 0 ";
    const qsizetype start = pdf.indexOf(opening) + opening.size();
    const qsizetype length = pdf.indexOf(']', start) - start;
    const QByteArray exact =
        QByteArray::number(points.width(), 'f', 3) + ' ' + QByteArray::number(points.height(), 'f', 3);
    if (start >= opening.size() && exact.size() <= length) {
        pdf.replace(start, length, exact.leftJustified(length));
    }
}

QByteArray toPdf(const Figure& figure) {
    const QSizeF points = figure.inches() * 72;
    const QSizeF page(std::ceil(points.width()), std::ceil(points.height()));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Nimscope");
    writer.setTitle(figure.title().spoken());
    writer.setResolution(720);
    writer.setPageLayout({QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    painter.translate(0, 10 * (page.height() - points.height()));
    const qreal scale = 10 * points.width() / figure.size().width();
    painter.scale(scale, scale);
    figure.paint(painter);
    painter.end();
    trimPage(buffer.buffer(), points);
    return buffer.buffer();
}

Content toPng(const Figure& figure) {
    return [image = toImage(figure)](const ByteSink& sink, const Job&) {
        QBuffer buffer;
        if (!image.save(&buffer, "PNG")) {
            throw std::bad_alloc();
        }
        sink(buffer.buffer().toStdString());
    };
}

Content toCsv(const Figure& figure) {
    const std::optional<DataTable> table =
        figure.panels().size() == 1 ? figure.panels().front().panel->table() : std::nullopt;
    if (!table) {
        throw badInput(phrase("Figure", "only a chart by itself can be exported as CSV"));
    }
    return dataText(*table, ',', figure.settings().title.value_or(QString()));
}

}  // namespace

QString suffixOf(Format format) { return suffixes[static_cast<std::size_t>(format)]; }

Format formatOf(const QString& path) {
    const auto* const suffix = std::ranges::find(suffixes, QFileInfo(path).suffix().toLower(),
                                                 [](const char* name) { return QString(name); });
    if (suffix == suffixes.end()) {
        throw badInput(phrase("Figure", "the file's name must end in .svg, .pdf, .png, .tex or .csv"));
    }
    return static_cast<Format>(suffix - suffixes.begin());
}

QImage toImage(const Figure& figure, QSize pixels) {
    QImage image(pixels,
                 figure.settings().transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(figure.settings().transparent ? Qt::transparent : Qt::white);
    QPainter painter(&image);
    painter.scale(pixels.width() / figure.size().width(), pixels.height() / figure.size().height());
    figure.paint(painter);
    return image;
}

QImage toImage(const Figure& figure) {
    const int dpi = figure.settings().dpi;
    const QSize pixels = (figure.inches() * dpi).toSize();
    if (std::int64_t{pixels.width()} * pixels.height() > mostPixels) {
        throw pastLimit(
            phrase("Figure", "a picture can have at most %1 pixels; lower its resolution").with(mostPixels));
    }
    QImage image = toImage(figure, pixels);
    image.setDotsPerMeterX(qRound(dpi / 0.0254));
    image.setDotsPerMeterY(qRound(dpi / 0.0254));
    return image;
}

Content exportFigure(const Figure& figure, Format format) {
    switch (format) {
        case Format::Svg:
            return contentOf(toSvg(figure).toStdString());
        case Format::Pdf:
            return contentOf(toPdf(figure).toStdString());
        case Format::Png:
            return toPng(figure);
        case Format::Tex:
            return contentOf(toTex(figure).toStdString());
        case Format::Csv:
            break;
    }
    return toCsv(figure);
}

}  // namespace nimscope
