#include "figures/lessons/handout.h"

#include <QBuffer>
#include <QPdfWriter>

#include "figures/lessons/paper.h"

namespace nimscope {
namespace {

void paintOn(const Paper& paper, const Handout& handout, const Job& job) {
    if (std::min(paper.millimetres.width(), paper.millimetres.height()) < 100) {
        throw badInput(phrase("Figure", "a handout's page must be at least 100 mm each way"));
    }
    (handout.kind == Handout::Kind::Slides ? paintSlides : paintWorksheet)(handout, paper, job);
}

}  // namespace

QPageSize Handout::usualPage() const {
    return kind == Kind::Slides ? QPageSize(QSizeF(720, 405), QPageSize::Point, {}, QPageSize::ExactMatch)
                                : QPageSize(QPageSize::A4);
}

QString numberedHints(const QStringList& hints, qsizetype all) {
    QStringList paragraphs;
    for (const QString& hint : hints) {
        const QString lead = all > 0 ? SectionParts::tr("Hint %1 of %2.").arg(paragraphs.size() + 1).arg(all)
                                     : SectionParts::tr("Hint %1.").arg(paragraphs.size() + 1);
        paragraphs << "**" + lead + "** " + hint;
    }
    return paragraphs.join("\n\n");
}

void paintHandout(const Handout& handout, QPagedPaintDevice& device, const Job& job) {
    QPainter painter;
    const auto nextPage = [&]() -> QPainter& {
        if (painter.isActive() ? !device.newPage() : !painter.begin(&device)) {
            throw badInput(phrase("Figure", "the printer could not be started"));
        }
        painter.setTransform(QTransform::fromScale(device.logicalDpiX() / 25.4, device.logicalDpiY() / 25.4));
        return painter;
    };
    paintOn({device.pageLayout().fullRect(QPageLayout::Millimeter).size(), nextPage}, handout, job);
}

Content handoutPdf(Handout handout, const QPageSize& page) {
    return [handout = std::move(handout), page](const ByteSink& sink, const Job& job) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setCreator("Nimscope");
        writer.setTitle(handout.title);
        writer.setPageLayout({page, QPageLayout::Portrait, {}});
        paintHandout(handout, writer, job);
        sink(buffer.buffer().toStdString());
    };
}

std::vector<QImage> previewHandout(const Handout& handout, const QPageSize& page, int width, std::size_t most,
                                   const Job& job) {
    struct Enough {};
    const QSizeF millimetres = page.size(QPageSize::Millimeter);
    const qreal scale = width / millimetres.width();
    std::vector<QImage> pages;
    std::optional<QPainter> painter;
    const auto nextPage = [&]() -> QPainter& {
        painter.reset();
        if (pages.size() == most) {
            throw Enough();
        }
        pages.emplace_back((millimetres * scale).toSize(), QImage::Format_RGB32).fill(Qt::white);
        painter.emplace(&pages.back()).scale(scale, scale);
        return *painter;
    };
    try {
        paintOn({millimetres, nextPage}, handout, job);
    } catch (const Enough&) {
        return pages;
    }
    painter.reset();
    return pages;
}

}  // namespace nimscope
