#pragma once

// Programs that were written against this name still build.

#include "room/structure_type.hpp"
