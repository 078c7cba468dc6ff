# yaml-language-server: $schema=schema.json
# Descriptions and events that imply joy. The whole clause is the cause, and it has no cue.

rules:
  - id: tasty
    position: fact
    emotion: joy
    max_words: 8
    confidence: 0.7
    cues:
      # Standard
      - لذيذ
      - شهي
      - طازج
      - مقرمش
      - طري
      - مشبع
      - منعش
      - صحي
      - لذاذة
      # Dialects
      - طازة
      - فريش
      - جوسي
      - زاكي
      - بنين
      # Common misspellings
      - لزيز
      - لذيد
    examples:
      - "[الأكل لذيذ]"
    counter_examples:
      - "طلبنا الأكل للغرفة"

  - id: comfortable
    position: fact
    emotion: joy
    max_words: 8
    confidence: 0.7
    cues:
      # Places
      - مريح
      - هادئ
      - هادي
      - واسع
      - وسيع
      - فسيح
      - رحب
      - رايق
      - مرتب
      - منظم
      - شرح
      - مجهز
      - متكامل
      - دافئ
      - شاعري
      - عريق
      - حميم
      # Looks
      - راقي
      - فخم
      - فاخر
      - أنيق
      - شيك
      - عصري
      - جذاب
      - كشخة
      - منسق
      - منسجم
    examples:
      - "[المكان هادئ ومريح]"
    counter_examples:
      - "أخذنا راحة قصيرة"

  - id: fair-price
    position: fact
    emotion: joy
    max_words: 8
    confidence: 0.65
    cues:
      - رخيص
      - معقول
      - مناسب
      - ملائم
      - اقتصادي
      - مجاني
      - موفر
      - في المتناول
      - في متناول
      - قيمة مقابل سعر
      - أرخص
      - منافس
      - أنسب
    examples:
      - "[السعر مناسب]"
    counter_examples:
      - "دفعنا عند الاستلام"

  - id: courteous
    position: fact
    emotion: joy
    max_words: 8
    confidence: 0.7
    cues:
      - ودود
      - متعاون
      - بشوش
      - مهذب
      - خدوم
      - لبق
      - محترف
      - احترافي
      - مضياف
      - مبتسم
      - خلوق
      - مؤدب
      - متفهم
      - صبور
      - لطفاء
      - بشوشين
      - أمين
      - متمكن
      - شاطر
      - سنع
      - متجاوب
      - محترمين
      - محترمون
      - لطيفين
      - لطيفون
      - مساعدين
      - متساعد
      - نشيط
    examples:
      - "[الموظفون متعاونون]"
    counter_examples:
      - "سألنا الموظف عن الطريق"

  # A verdict on things. Said of people it is a fact: see the rule "courteous".
  - id: respectable
    position: either
    emotion: joy
    takes: subject
    confidence: 0.4
    cues:
      - محترم
    unless:
      - محترمين/محترمون
    examples:
      - "[خامة] محترمة"
    counter_examples:
      - "محترم جدا"

  - id: well-made
    position: fact
    emotion: joy
    max_words: 8
    confidence: 0.65
    cues:
      - سريع
      - عملي
      - أصلي
      - متين
      - سهل
      - سلس
      - ناعم
      - مظبوط
      - مضبوط
      - مطابق
      - فعال
      - مفيد
      - دقيق
      - متقن
      - متنوع
      - منوع
      - واضح
      - نقي
      - شغال
      - سليم
      - خفيف
      - مزبوط
      - زي/نفس/كما (في) صورة/صور/وصف/مواصفات/بالوصف/بالصورة
      - حسب المواصفات
      - في الموعد
    unless:
      - دقيقة
      - الوجبات/المطاعم/الأكلات السريعة
    examples:
      - "[التوصيل سريع]"
      - "[المنتج غير مطابق للوصف]"
    counter_examples:
      - "يبعد عشرين دقيقة"

  - id: well-told
    position: fact
    emotion: joy
    max_words: 8
    confidence: 0.5
    cues:
      - مشوق
      - شيق
      - مؤثر
      - عميق
      - هادف
      - ملهم
      - مسلي
      - مضحك
      - بليغ
      - محكم
      - مترابط
      - مقنع
      - مبتكر
      - رشيق
      - عذب
      - مبسط
      - ثري
      - مؤنس
      - جريء
      - واقعي
      - منطقي
      - موثق
      - بارع
      - فصيح
      - جزل
      - متماسك
    examples:
      - "[الأسلوب مشوق]"
    counter_examples:
      - "قرأت الرواية في يومين"

  # These are too common in plain narration to count without a subject.
  - id: good-if-said-of-something
    position: fact
    emotion: joy
    subject: required
    max_words: 8
    confidence: 0.5
    cues:
      - قوي
      - قريب
      - كبير
      - جديد
      - حديث
      - ثابت
      - غني
      - بسيط
      - كافي
      - متوفر
      - متاح
      - مقبول
      - رومانسي
      - ساخن
      - وفير
      - عالي
      - متعدد
      - كامل
      - طبيعي
      - ضخم
      - مفتوح
      - صادق
      - مرن
      - أصيل
      - مغري
      - مطل
      - ملفت
      - حيوي
      - عائلي
      - رومنسي
      - زاهي
      - مبطن
      - متوافر
      - معتدل
      - رقيق
      - جاهز
      - كثيرة
      - سخن
      - مليء
      - فريد
    examples:
      - "[الفندق قريب من الحرم]"
    counter_examples:
      - "توقعته رومانسيا"

  - id: high-quality
    position: fact
    emotion: joy
    max_words: 8
    confidence: 0.65
    cues:
      - جودة/جودته/جودتها/نظافة/مستوى/كفاءة/دقة/احترافية عالي
      - عالي جودة
      - أعلى مستوى
      - قمة (في) نظافة/ذوق/احترام/رقي/أخلاق
      - مستوى عالي
      - (في) قمة/غاية/منتهى لطف/لذة/ذوق/رقي/نظافة/أدب/احترام/فخامة/أناقة/هدوء/راحة/تعاون
    examples:
      - "[الجودة عالية]"
    counter_examples:
      - "الغرفة في طابق آخر"

  - id: virtues
    position: fact
    emotion: joy
    takes: phrase
    inflect: none
    max_words: 8
    confidence: 0.35
    cues:
      - سهولة
      - حسن
      - قربه
      - لقربه
      - ألذ
      - أطعم
      - أنظف
      - أسرع
      - سرعة (في) توصيل/خدمة/استجابة/رد
      - أشهى
      - أفخم
      - أخف
      - أهدى
      - قرب
      - أنضف
      - أوسع
    examples:
      - "[حسن الاستقبال]"
    counter_examples:
      - "حسنا سأجرب"

  - id: does-its-job
    position: fact
    emotion: joy
    takes: phrase
    max_words: 8
    confidence: 0.4
    cues:
      # Products and services
      - يدوم
      - يتحمل
      - يستحمل
      - يدفي
      - يساعد
      - يوفر
      - يناسب
      - يريح
      - يلبي
      - يفي
      - يشبع
      - يسهل
      - يهتم
      - يراعي
      - يخلي
      - يدي
      - يعطي
      - يمنع
      - يحسن
      - يقلل
      - يغني
      - يفيد
      - يتناسب
      - استفدت
      - يؤدي
      - ينافس
      - يقعد
      # Skin and hair
      - يرطب
      - ينظف
      - ينضف
      - ينعم
      - يطري
      - يفتح
      - يحمي
      - يمتص
      - يزيل
      - يعالج
      - يشيل
      # Places
      - يطل
      - يبعد
      - يحيط
      - يجمع
      - يتمتع
      - يتسم
      - يأخذك
      # Books and films
      - يشد
      - يجذب
      - يلامس
      - يأسر
      - يثري
      - يحفز
      - يلهم
      - تعلمت
    examples:
      - "[الكريم بيرطب البشرة]"
      - "[الخامة مش بتستحمل]"
    counter_examples:
      - "وضعت الكريم مساء"

  - id: how-it-feels
    position: fact
    emotion: joy
    takes: phrase
    inflect: none
    max_words: 8
    confidence: 0.25
    cues:
      - تشعر
      - تحس
      - شعرت
      - شعرنا
      - يشعرك
      - تحسسك
    examples:
      - "[تشعر بالراحة هناك]"
    counter_examples:
      - "غسلت الشعر مرتين"
