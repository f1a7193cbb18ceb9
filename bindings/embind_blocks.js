// An Emscripten library. To Embind's generator of typings a block is a type with a name of its own,
// and at run time it is an integer, which crosses at no cost.
/* global addToLibrary, EMBIND_GEN_MODE, __embind_register_user_type, __embind_register_integer */
addToLibrary(
  EMBIND_GEN_MODE
    ? {
        registerBlock__deps: ["_embind_register_user_type"],
        registerBlock: (type, name) => __embind_register_user_type(type, name),
      }
    : {
        registerBlock__deps: ["_embind_register_integer"],
        registerBlock: (type, name) => __embind_register_integer(type, name, 4, -1, 0x7fffffff),
      },
);
