#pragma once

#include <taglib/tiostream.h>
#include <unistd.h>

#include <algorithm>
#include <string>

/// An open file for TagLib to read, under the extension that tells it the format.
///
/// TagLib reads a few bytes at a time, here and there, so this keeps the last stretch that it has read.
class DescriptorStream final : public TagLib::IOStream {
public:
    DescriptorStream(int descriptor, long size, const char *extension)
        : descriptor(descriptor), size(size), alias(std::string("file.") + extension) {}

    TagLib::ByteVector readBlock(unsigned long wanted) override {
        if (position >= size) return {};
        const long count = static_cast<long>(std::min<unsigned long>(wanted, size - position));
        if (position < keptStart || position + count > keptStart + static_cast<long>(kept.size())) keep(count);
        const long available = std::min<long>(count, keptStart + kept.size() - position);
        const TagLib::ByteVector bytes(kept.data() + (position - keptStart), available);
        position += available;
        return bytes;
    }

    void seek(long offset, Position from) override {
        const long origin = from == Beginning ? 0 : from == Current ? position : size;
        long target;
        // As with fseek, a place that cannot be reached changes nothing.
        if (!__builtin_add_overflow(origin, offset, &target) && target >= 0) position = target;
    }

    TagLib::FileName name() const override { return alias.c_str(); }
    long tell() const override { return position; }
    long length() override { return size; }
    bool isOpen() const override { return true; }
    bool readOnly() const override { return true; }

    void writeBlock(const TagLib::ByteVector &) override {}
    void insert(const TagLib::ByteVector &, unsigned long, unsigned long) override {}
    void removeBlock(unsigned long, unsigned long) override {}
    void truncate(long) override {}

private:
    static constexpr long stretch = 16 * 1024;

    void keep(long count) {
        keptStart = position;
        kept.resize(std::min(std::max(count, stretch), size - position));
        size_t filled = 0;
        while (filled < kept.size()) {
            const ssize_t received = pread(descriptor, &kept[filled], kept.size() - filled, keptStart + filled);
            if (received <= 0) break;
            filled += received;
        }
        kept.resize(filled);
    }

    const int descriptor;
    const long size;
    const std::string alias;
    long position = 0;
    std::string kept;
    long keptStart = 0;
};
