"use strict";

document.getElementById("mdbook-theme-navy").textContent = "Dark";

// A caption is a paragraph, wholly in italics, that follows a picture.
for (const italics of document.querySelectorAll("main p:has(img) + p > em:only-child")) {
    const paragraph = italics.parentElement;
    if (paragraph.textContent.trim() === italics.textContent.trim()) {
        paragraph.classList.add("caption");
    }
}

// Figures are shown smaller than they are, above all on a phone, so each opens at full size.
for (const picture of document.querySelectorAll("main p > img")) {
    const link = document.createElement("a");
    link.href = picture.src;
    link.className = "enlarge";
    picture.replaceWith(link);
    link.append(picture);
}

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("details:not([open])");
    folded.forEach(details => details.open = true);
    const fold = () => folded.forEach(details => details.open = false);
    addEventListener("afterprint", fold, {once: true});
});
