export default { zoomOut: "檢視全圖 (Z)", zoomIn: "回到蛇的位置 (Z)" };
