// Browsers load no modules from disk, so this plain script says what to do instead.
if (location.protocol === "file:") document.getElementById("from-disk").hidden = false;
