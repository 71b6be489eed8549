# The English catalogue holds only plurals. scripts/update-translations keeps the files current.
# The German and French ones are machine-translated, and no native speaker has read them.
qt_add_translation(catalogues muster_de.ts muster_en.ts muster_fr.ts OPTIONS -silent)
# Uncompressed, a catalogue is read where it lies, so loading all three costs nothing.
muster_add_resources(muster-translations OPTIONS --no-compress
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
