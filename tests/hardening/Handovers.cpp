// Qt and TBB are not built with the thread sanitizer, so it cannot see them hand work to another
// thread and back, and would take all such work for a race. In the preset `threads` the linker
// sends our calls of them through these wrappers, which tell it. CMake reads their names from here.
#ifdef MUSTER_WATCH_THREADS

// TBB has a function called emit.
#define QT_NO_KEYWORDS

#include <QCoreApplication>

#include <sanitizer/tsan_interface.h>
#include <tbb/task.h>

#include <cstdarg>

namespace {

char toPool;
char fromPool;

/// An event that was posted from the pool comes after whatever the pool did before.
bool noteDelivery(void** arguments)
{
    const QEvent::Type type = static_cast<QEvent*>(arguments[1])->type();
    if (type == QEvent::MetaCall || type == QEvent::FutureCallOut)
        __tsan_acquire(&fromPool);
    return false;
}

const bool notesDeliveries =
    QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

/// Stands in for a task of TBB's, to say which thread has taken it up.
class Envoy : public tbb::detail::d1::task
{
public:
    explicit Envoy(void* work)
        : m_work(static_cast<task*>(work))
    {
        __tsan_release(this);
    }

    task* execute(tbb::detail::d1::execution_data& data) override { return take()->execute(data); }
    task* cancel(tbb::detail::d1::execution_data& data) override { return take()->cancel(data); }

private:
    task* take()
    {
        __tsan_acquire(this);
        const std::unique_ptr<Envoy> spent(this);
        return m_work;
    }

    task* m_work;
};

} // namespace

// Qt starts a program by a clone that shares our memory. The sanitizer takes every clone for a fork
// and aborts, so this goes straight to the C library.
extern "C" int __clone(int (*)(void*), void*, int, void*, ...);
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    return __clone(start, stack, flags, argument, descriptor);
}

// Each of these functions has at most four arguments, which like its result fit in registers.
#define WRAP(symbol, before, after)                                                                \
    extern "C" void* __real_##symbol(void*, void*, void*, void*);                                  \
    extern "C" void* __wrap_##symbol(void* first, void* second, void* third, void* fourth)         \
    {                                                                                              \
        before;                                                                                    \
        void* const result = __real_##symbol(first, second, third, fourth);                        \
        after;                                                                                     \
        return result;                                                                             \
    }

// clang-format off
WRAP(_ZN11QThreadPool5startEP9QRunnablei, __tsan_release(&toPool), )
WRAP(_ZN12QtConcurrent16ThreadEngineBase11startThreadEv, __tsan_release(&toPool), )
// These are the first things that work in the pool calls.
WRAP(_ZNK20QFutureInterfaceBase10isCanceledEv, __tsan_acquire(&toPool), )
WRAP(_ZN12QtConcurrent16ThreadEngineBase3runEv, __tsan_acquire(&toPool), )

WRAP(_ZN20QFutureInterfaceBase14reportFinishedEv, __tsan_release(&fromPool), )
WRAP(_ZN11QMetaObject8activateEP7QObjectPKS_iPPv, __tsan_release(&fromPool), )
WRAP(_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv, __tsan_release(&fromPool), )
WRAP(_ZN20QFutureInterfaceBase13waitForResultEi, , __tsan_acquire(&fromPool))
WRAP(_ZN18QFutureWatcherBase15waitForFinishedEv, , __tsan_acquire(&fromPool))
WRAP(_ZNK18QFutureWatcherBase10isFinishedEv, , __tsan_acquire(&fromPool))

WRAP(_ZN3tbb6detail2r15spawnERNS0_2d14taskERNS2_18task_group_contextE, first = new Envoy(first), )
// Each task ends by counting down the second word of the wait context.
WRAP(_ZN3tbb6detail2r116execute_and_waitERNS0_2d14taskERNS2_18task_group_contextERNS2_12wait_contextES6_, , __tsan_acquire(static_cast<std::uint64_t*>(third) + 1))
// clang-format on

#endif
