# The manual is compiled in, so that F1 works wherever the program is.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS *.md *.png)
muster_add_resources(muster-manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
