#pragma once

// Marks the library's interface. On Windows, its DLL exports nothing else.
#ifndef _WIN32
#define NIMSCOPE_API __attribute__((visibility("default")))
#elif defined(NIMSCOPE_BUILDING_DLL)
#define NIMSCOPE_API __declspec(dllexport)
#else
#define NIMSCOPE_API __declspec(dllimport)
#endif
