#include "app/widgets/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace nimscope {
namespace {

class ThemedIcon final : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : name_(std::move(name)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(name_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        static auto* const drawings = new QSvgRenderer(QStringLiteral(":/icons.svg"));
        const QColor colour =
            QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                             state == QIcon::On ? QPalette::Highlight : QPalette::Text);
        const QString key =
            QString("icon %1 %2 %3 %4").arg(name_, colour.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            // Any width to spare parts it from the text beside it.
            const int side = std::min(size.width(), size.height());
            drawings->render(&painter, name_, QRectF(0, 0, side, side));
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
};

}  // namespace

QIcon themedIcon(const QString& name) { return QIcon(new ThemedIcon(name)); }

// Given the file, QIcon would first load every plugin for pictures.
QIcon programIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QStringLiteral(":/nimscope.svg")).render(&painter);
    painter.end();
    return picture;
}

}  // namespace nimscope
